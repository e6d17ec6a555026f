set(vehicles ${CMAKE_CURRENT_SOURCE_DIR}/vehicles.txt)
set(queries ${CMAKE_CURRENT_SOURCE_DIR}/queries.txt)
set(fields ${CMAKE_CURRENT_SOURCE_DIR}/fields.txt)
set(worlds ${CMAKE_CURRENT_SOURCE_DIR}/worlds.txt)
set(fleets ${CMAKE_CURRENT_SOURCE_DIR}/fleets.txt)
set(crowds ${CMAKE_CURRENT_SOURCE_DIR}/crowds.txt)
add_executable(path_hashes path_hashes.cpp)
target_link_libraries(path_hashes PRIVATE taut::core)
taut_optimize_lightly(path_hashes)
add_test(NAME Determinism.PathsHaveTheirPinnedHashes COMMAND path_hashes ${queries})
add_test(NAME Determinism.FieldsHaveTheirPinnedHashes COMMAND path_hashes ${fields})
add_test(NAME Determinism.VehiclesHaveTheirPinnedHashes COMMAND path_hashes ${vehicles})
add_test(NAME Determinism.WorldsHaveTheirPinnedHashes COMMAND path_hashes ${worlds})
add_test(NAME Determinism.FleetsHaveTheirPinnedHashes COMMAND path_hashes ${fleets})
add_test(NAME Determinism.CrowdsHaveTheirPinnedHashes COMMAND path_hashes ${crowds})
add_executable(c_path_hashes c_path_hashes.cpp)
target_link_libraries(c_path_hashes PRIVATE taut::c)
taut_optimize_lightly(c_path_hashes)
add_test(NAME Determinism.TheCLibraryGivesThePinnedPaths COMMAND c_path_hashes ${queries})
add_custom_target(update_hashes
  COMMAND path_hashes ${crowds} --update
  COMMAND path_hashes ${fleets} --update
  COMMAND path_hashes ${queries} --update
  COMMAND path_hashes ${fields} --update
  COMMAND path_hashes ${vehicles} --update
  COMMAND path_hashes ${worlds} --update VERBATIM)
