taut_add_test(cli_tests FOLDERS . LIBRARIES nlohmann_json::nlohmann_json)
add_dependencies(cli_tests taut)
target_compile_definitions(cli_tests PRIVATE
  TAUT_BINARY_DIR="$<TARGET_FILE_DIR:taut>"
  TAUT_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  TAUT_HAS_VIEWER=$<TARGET_EXISTS:taut_viewer>)
