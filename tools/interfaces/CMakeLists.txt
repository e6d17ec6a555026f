# Writes the parts of the JavaScript and Python packages that follow from the C++ headers.
taut_glob(sources .)
add_executable(write_interfaces ${sources})
target_include_directories(write_interfaces PRIVATE ${PROJECT_SOURCE_DIR}/web/binding)
target_link_libraries(write_interfaces PRIVATE taut::core fmt::fmt)
taut_optimize_lightly(write_interfaces)
add_test(NAME Interfaces.GeneratedFilesAreCurrent COMMAND write_interfaces ${PROJECT_SOURCE_DIR} --check)
add_custom_target(update_interfaces COMMAND write_interfaces ${PROJECT_SOURCE_DIR} VERBATIM)
