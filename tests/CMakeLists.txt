# The reference that the tests hold the library against. It is slow by design, so it is always optimized.
taut_glob(support_sources support)
add_library(taut_test_support STATIC ${support_sources})
target_include_directories(taut_test_support PUBLIC .)
target_link_libraries(taut_test_support PUBLIC taut::core GTest::gmock)

foreach(folder core maps io cli tui)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()
