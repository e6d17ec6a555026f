taut_glob(tui_sources .)
add_library(taut_tui STATIC ${tui_sources})
target_include_directories(taut_tui PUBLIC .)
target_include_directories(taut_tui SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
# As macros, the names move, erase and clear would collide with the standard library's.
target_compile_definitions(taut_tui PRIVATE NCURSES_NOMACROS)
target_link_libraries(taut_tui PUBLIC taut::core PRIVATE fmt::fmt ${CURSES_LIBRARIES})
taut_optimize_lightly(taut_tui)
