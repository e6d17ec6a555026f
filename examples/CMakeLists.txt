# taut_add_example(<name> <expected output>): builds <name>.cpp without exceptions and runs it as a test.
function(taut_add_example name expected)
  add_executable(example_${name} ${name}.cpp)
  target_link_libraries(example_${name} PRIVATE taut::core)
  if(NOT MSVC)
    target_compile_options(example_${name} PRIVATE -fno-exceptions)
  endif()
  taut_optimize_lightly(example_${name})
  add_test(NAME Example.${name} COMMAND example_${name})
  set_tests_properties(Example.${name} PROPERTIES
    PASS_REGULAR_EXPRESSION "${expected}" FAIL_REGULAR_EXPRESSION "Sanitizer|runtime error")
endfunction()

taut_add_example(quick_start "8 moves: .*any angle: .*door shut: unreachable")
taut_add_example(hex_map "8 steps around the lake")
taut_add_example(voxel_map "flight of 37.48")
taut_add_example(road_graph "Quarry Hill, Harbor: 26 minutes.*overestimates at Mill")
taut_add_example(eight_puzzle "31 moves")
taut_add_example(robot "arrived after [0-9]+ steps")
taut_add_example(armies "moving by tick [1-5]\n500 arrived .* none overlapped")
taut_add_example(warehouse "shift 3: [0-9][0-9][0-9]+ deliveries.*each robot made from [1-9][0-9] to")
taut_add_example(tactics "takes the stairs.*flees.*wins in round")
if(UNIX)
  add_test(NAME Example.tactics_by_hand
    COMMAND sh -c "printf 'there\\n9 9 0\\n3 2 0\\n' | $<TARGET_FILE:example_tactics> play")
  set_tests_properties(Example.tactics_by_hand PROPERTIES
    PASS_REGULAR_EXPRESSION "marked cell.*marked cell.*K moves to 3 2 0.*wins in round"
    FAIL_REGULAR_EXPRESSION "Sanitizer|runtime error")
endif()

add_executable(example_from_c from_c.c)
target_link_libraries(example_from_c PRIVATE taut::c)
add_test(NAME Example.from_c COMMAND example_from_c)
set_tests_properties(Example.from_c PROPERTIES
  PASS_REGULAR_EXPRESSION "exact: .*frames.*door shut: unreachable" FAIL_REGULAR_EXPRESSION "Sanitizer|runtime error")
