taut_add_test(c_tests FOLDERS . LIBRARIES taut::c taut::core Threads::Threads)
