taut_add_test(c_tests FOLDERS . LIBRARIES taut::c taut::core Threads::Threads)
target_compile_definitions(c_tests PRIVATE TAUT_QUERIES="${PROJECT_SOURCE_DIR}/tests/determinism/queries.txt")
