taut_add_test(core_tests FOLDERS . LIBRARIES taut_test_support Threads::Threads)
target_include_directories(core_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)

# These replace operator new, so they get a program of their own.
if(NOT TAUT_SANITIZE)
  taut_add_test(memory_tests FOLDERS memory LIBRARIES taut_world_reference)
endif()
