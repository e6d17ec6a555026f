taut_add_test(io_tests FOLDERS . LIBRARIES taut::io PNG::PNG)
