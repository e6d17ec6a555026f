taut_add_test(world_tests FOLDERS . LIBRARIES taut_world_reference Threads::Threads)
