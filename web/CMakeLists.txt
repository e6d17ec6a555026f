# The core as WebAssembly (taut_wasm), and the browser viewer around it as one HTML file (taut_viewer).
find_program(TAUT_EMXX em++)
find_program(TAUT_NPM npm)
if(NOT TAUT_EMXX OR NOT TAUT_NPM)
  message(STATUS "Emscripten or npm is missing, so the browser viewer is left out")
  return()
endif()

include(wasm.cmake)
set(wasm ${CMAKE_CURRENT_BINARY_DIR}/taut-full.wasm)
set(page ${CMAKE_BINARY_DIR}/viewer.html)
set(installed ${CMAKE_CURRENT_SOURCE_DIR}/node_modules/.package-lock.json)

add_custom_command(
  OUTPUT ${installed}
  COMMAND ${TAUT_NPM} ci --ignore-scripts --no-audit --no-fund
  DEPENDS package.json package-lock.json
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMENT "Installing the viewer's npm packages"
  VERBATIM)

file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS library/* viewer/*)
add_custom_command(
  OUTPUT ${page}
  COMMAND ${CMAKE_COMMAND} -E env TAUT_WASM=${wasm}
          ${TAUT_NPM} run --silent build -- --outDir ${CMAKE_CURRENT_BINARY_DIR}/page
  COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_BINARY_DIR}/page/index.html ${page}
  DEPENDS taut_wasm ${wasm} ${installed} ${page_sources} vite.config.ts tsconfig.json
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMENT "Bundling the browser viewer"
  VERBATIM)
add_custom_target(taut_viewer ALL DEPENDS ${page})

include(package.cmake)
# Two targets that both made the npm packages could install them at once.
add_dependencies(taut_npm taut_viewer)

if(TAUT_TESTS)
  add_test(NAME web COMMAND ${TAUT_NPM} test --silent -- --output ${CMAKE_CURRENT_BINARY_DIR}/test-results
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(web PROPERTIES PROCESSORS 2 TIMEOUT 600 ENVIRONMENT
                       "TAUT_BUILD=${CMAKE_BINARY_DIR};TAUT_COMMAND=$<TARGET_FILE:taut>")
endif()
