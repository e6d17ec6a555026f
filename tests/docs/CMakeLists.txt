file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
foreach(page IN LISTS pages)
  cmake_path(GET page STEM name)
  add_test(NAME Docs.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/examples.py run ${page} ${PROJECT_BINARY_DIR})
  set_tests_properties(Docs.${name} PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT
    "CC=${CMAKE_C_COMPILER};CXX=${CMAKE_CXX_COMPILER};TAUT_HAS_VIEWER=$<TARGET_EXISTS:taut_viewer>")
endforeach()
