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

if(TAUT_FUZZ)
  add_subdirectory(fuzz)
endif()
