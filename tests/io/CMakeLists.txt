taut_add_test(io_tests FOLDERS . LIBRARIES taut::io taut_format_libraries)
target_compile_definitions(io_tests PRIVATE TAUT_IO_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
