# taut_glob(<variable> <folder>...): the C++ sources of these folders.
function(taut_glob variable)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# taut_add_library(<name> [STATIC|SHARED] <source>...): libtaut_<name>, which users link as taut::<name>.
function(taut_add_library name)
  add_library(taut_${name} ${ARGN})
  add_library(taut::${name} ALIAS taut_${name})
  target_include_directories(taut_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  # Before 1.0, a minor release may break the binary interface.
  set_target_properties(taut_${name} PROPERTIES EXPORT_NAME ${name}
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
endfunction()

# taut_optimize_lightly(<target>): for code that is never hot, where -O3 only slows the build.
function(taut_optimize_lightly target)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()

# taut_add_test(<name> FOLDERS <folder>... LIBRARIES <library>...): one GoogleTest program.
# TAUT_SHARED_DIR names the optional folder of public maps beside the checkout.
function(taut_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LIBRARIES")
  taut_glob(sources ${arg_FOLDERS})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE ${arg_LIBRARIES} GTest::gmock_main)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${name} PRIVATE TAUT_SHARED_DIR="${PROJECT_SOURCE_DIR}/../shared")
  taut_optimize_lightly(${name})
  include(GoogleTest)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()
