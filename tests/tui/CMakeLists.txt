taut_add_test(tui_tests FOLDERS . LIBRARIES fmt::fmt)
target_compile_definitions(tui_tests PRIVATE TAUT_PROGRAM="$<TARGET_FILE:taut>")
add_dependencies(tui_tests taut)
