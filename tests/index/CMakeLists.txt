taut_add_test(index_tests FOLDERS . LIBRARIES taut_test_support taut::io Threads::Threads)
target_include_directories(index_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(index_tests PRIVATE TAUT_SAVED_INDEXES="${CMAKE_CURRENT_SOURCE_DIR}/saved")
