taut_add_test(vehicle_tests FOLDERS . LIBRARIES taut_test_support Threads::Threads)
target_include_directories(vehicle_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
