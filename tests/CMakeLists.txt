# The reference that the tests hold the library against. It is slow by design, so it is always optimized.
taut_glob(support_sources support)
add_library(taut_test_support STATIC ${support_sources})
target_include_directories(taut_test_support PUBLIC .)
target_link_libraries(taut_test_support PUBLIC taut::core GTest::gmock)

add_subdirectory(core)
add_subdirectory(index)
add_subdirectory(maps)
add_subdirectory(io)
add_subdirectory(cli)
add_subdirectory(tui)
add_subdirectory(determinism)
add_subdirectory(c)
add_subdirectory(gppc)
add_test(NAME Layers.IncludesFollowTheArchitecturePage COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers/check_includes.py)

# A program that is not built with a sanitizer cannot link a library that is.
if(TAUT_INSTALL AND NOT TAUT_SANITIZE)
  add_subdirectory(docs)
  add_subdirectory(install)
endif()

if(TAUT_FUZZ)
  add_subdirectory(fuzz)
endif()
