taut_add_test(maps_tests FOLDERS . LIBRARIES taut::core)
