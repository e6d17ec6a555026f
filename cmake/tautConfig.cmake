# find_package(taut) gives taut::core and taut::c, which need no other package.
# COMPONENTS io adds taut::io, and looks for the libraries of its formats if it is static.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/tautTargets.cmake)

if(io IN_LIST taut_FIND_COMPONENTS AND NOT TARGET taut::io AND EXISTS ${CMAKE_CURRENT_LIST_DIR}/tautIoTargets.cmake)
  include(${CMAKE_CURRENT_LIST_DIR}/tautIoTargets.cmake)
  get_target_property(_taut_type taut::io TYPE)
  if(_taut_type STREQUAL STATIC_LIBRARY)
    foreach(_taut_package fmt JPEG PNG pugixml TIFF yaml-cpp ZLIB zstd)
      find_dependency(${_taut_package})
    endforeach()
    target_link_libraries(taut::io INTERFACE fmt::fmt JPEG::JPEG PNG::PNG pugixml::pugixml TIFF::TIFF ZLIB::ZLIB
      $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>
      $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)
  endif()
endif()

foreach(_taut_component IN LISTS taut_FIND_COMPONENTS)
  if(taut_FIND_REQUIRED_${_taut_component} AND NOT TARGET taut::${_taut_component})
    set(taut_FOUND FALSE)
    set(taut_NOT_FOUND_MESSAGE "This installation of Taut has no component named ${_taut_component}.")
  endif()
endforeach()
