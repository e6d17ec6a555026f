taut_add_test(fleet_tests FOLDERS . LIBRARIES taut_world_reference Threads::Threads)
