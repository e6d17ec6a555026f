# The core as WebAssembly (taut_wasm), and the browser viewer around it as one HTML file (taut_viewer).
find_program(TAUT_EMXX em++)
find_program(TAUT_NPM npm)
if(NOT TAUT_EMXX OR NOT TAUT_NPM)
  message(STATUS "Emscripten or npm is missing, so the browser viewer is left out")
  return()
endif()

set(wasm ${CMAKE_CURRENT_BINARY_DIR}/taut.wasm)
set(page ${CMAKE_BINARY_DIR}/viewer.html)
set(installed ${CMAKE_CURRENT_SOURCE_DIR}/node_modules/.package-lock.json)

# Never linked: it shows the binding to the linters, which read the native compile commands.
taut_glob(binding_sources binding)
add_library(taut_binding OBJECT EXCLUDE_FROM_ALL ${binding_sources})
target_link_libraries(taut_binding PRIVATE taut::core)

# One translation unit compiles fastest, and lets the optimizer drop whatever the binding does not reach.
get_target_property(sources taut_core SOURCES)
list(APPEND sources ${binding_sources})
list(TRANSFORM sources REPLACE "(.+)" "#include \"\\1\"\n" OUTPUT_VARIABLE includes)
string(JOIN "" includes ${includes})
file(GENERATE OUTPUT taut.cpp CONTENT "${includes}")

# Unrolling and eager inlining would add a fifth to the download for little speed. -Os is six times slower.
add_custom_command(
  OUTPUT ${wasm}
  COMMAND ${TAUT_EMXX} -std=c++20 -O2 -fno-unroll-loops -mllvm -inline-threshold=60
          -mllvm -inlinehint-threshold=120 -DNDEBUG -fno-exceptions -fno-rtti -ffp-contract=off
          -mbulk-memory -mnontrapping-fptoint -msign-ext -I${PROJECT_SOURCE_DIR}/include -I${PROJECT_SOURCE_DIR}/src
          -MD -MT ${wasm} -MF taut.d -c taut.cpp -o taut.wasm.o
  COMMAND ${TAUT_EMXX} -O3 -fno-exceptions --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH
          -sMAXIMUM_MEMORY=2GB -sTOTAL_STACK=1MB -sINITIAL_MEMORY=4MB -sEXPORTED_FUNCTIONS=_malloc,_free
          taut.wasm.o -o ${wasm}
  DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/taut.cpp
  DEPFILE taut.d
  COMMENT "Compiling the core to WebAssembly"
  VERBATIM)
add_custom_target(taut_wasm DEPENDS ${wasm})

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

if(TAUT_TESTS)
  add_test(NAME web COMMAND ${TAUT_NPM} test --silent -- --output ${CMAKE_CURRENT_BINARY_DIR}/test-results
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(web PROPERTIES PROCESSORS 2 TIMEOUT 600 ENVIRONMENT
                       "TAUT_BUILD=${CMAKE_BINARY_DIR};TAUT_COMMAND=$<TARGET_FILE:taut>")
endif()
