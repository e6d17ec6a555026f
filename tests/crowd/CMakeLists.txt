taut_add_test(crowd_tests FOLDERS . LIBRARIES taut_world_reference)
