# The core as WebAssembly (taut_wasm): taut.wasm, and taut-full.wasm, which adds binding/full.

# Never linked: it shows the binding to the linters, which read the native compile commands.
taut_glob(binding_sources binding binding/full)
add_library(taut_binding OBJECT EXCLUDE_FROM_ALL ${binding_sources})
target_link_libraries(taut_binding PRIVATE taut::core)

get_filename_component(emscripten_tools ${TAUT_EMXX} DIRECTORY)
find_program(TAUT_EM_CONFIG em-config HINTS ${emscripten_tools} REQUIRED)
find_program(TAUT_NODE node REQUIRED)
execute_process(COMMAND ${TAUT_EM_CONFIG} BINARYEN_ROOT OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE)

get_target_property(unclaimed taut_core SOURCES)
if(TARGET taut_parsers)
  get_target_property(parser_sources taut_parsers SOURCES)
endif()
list(APPEND unclaimed ${parser_sources} ${binding_sources})

# These passes copy code, and gain no speed here.
set(no_copying -rotation-max-header-size=0 -jump-threading-threshold=0 -enable-pre=false -enable-load-pre=false
               -unroll-allow-peeling=false)
list(TRANSFORM no_copying PREPEND "-mllvm;" OUTPUT_VARIABLE no_copying_options)

# Compiles the sources that match, and that no earlier part took, as one translation unit.
function(taut_wasm_part name pattern)
  set(sources ${unclaimed})
  list(FILTER sources INCLUDE REGEX "${pattern}")
  if(NOT sources)
    message(FATAL_ERROR "No source is left for the WebAssembly part ${name}: update its pattern")
  endif()
  list(REMOVE_ITEM unclaimed ${sources})
  set(unclaimed ${unclaimed} PARENT_SCOPE)
  list(TRANSFORM sources REPLACE "(.+)" "#include \"\\1\"\n")
  string(JOIN "" includes ${sources})
  file(GENERATE OUTPUT ${name}.cpp CONTENT "${includes}")
  set(object ${CMAKE_CURRENT_BINARY_DIR}/${name}.o)
  add_custom_command(
    OUTPUT ${object}
    COMMAND ${TAUT_EMXX} -std=c++20 -flto ${ARGN} -DNDEBUG -DTAUT_LEAN_BY_LINKING -fno-exceptions -fno-rtti -ffp-contract=off
            ${no_copying_options} -fno-c++-static-destructors -mbulk-memory -mnontrapping-fptoint -msign-ext
            -I${CMAKE_CURRENT_SOURCE_DIR}/binding/platform -I${PROJECT_SOURCE_DIR}/include -I${PROJECT_SOURCE_DIR}/src
            -MD -MT ${object} -MF ${name}.d -c ${name}.cpp -o ${name}.o
    DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp
    DEPFILE ${name}.d
    COMMENT "Compiling to WebAssembly: ${name}"
    VERBATIM)
endfunction()

# `is_lean()` of src/grid/lean.hpp, which each module answers in its own way.
foreach(answer true false)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/is_lean_${answer}.cpp)
  file(GENERATE OUTPUT ${source} CONTENT "namespace taut::detail { bool is_lean() { return ${answer}; } }\n")
  list(APPEND unclaimed ${source})
  taut_wasm_part(lean_${answer} "/is_lean_${answer}\\.cpp$" -O2)
endforeach()

# The parts have inlined all that pays, so the link only drops and merges code.
# Where two parts define the same inline function, the first one's is taken.
function(taut_wasm_module name)
  list(TRANSFORM ARGN REPLACE "(.+)" "${CMAKE_CURRENT_BINARY_DIR}/\\1.o" OUTPUT_VARIABLE objects)
  set(shrink -enable-merge-functions -inline-threshold=0 -inlinehint-threshold=0 -unroll-threshold=0 ${no_copying})
  list(TRANSFORM shrink PREPEND -Wl,-mllvm,)
  add_custom_command(
    OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/${name}.wasm
    COMMAND ${TAUT_EMXX} -Oz -flto ${shrink} -fno-exceptions --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH
            -sMAXIMUM_MEMORY=2GB -sTOTAL_STACK=1MB -sINITIAL_MEMORY=4MB -sEXPORTED_FUNCTIONS=_malloc,_free,_mallinfo
            -sMALLOC=emmalloc  # 2.5 KB less to download than dlmalloc
            -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20,-Oz  # these find three kilobytes
            --js-library ${CMAKE_CURRENT_SOURCE_DIR}/binding/imports.js ${objects} -o ${name}.linked.wasm
    COMMAND ${TAUT_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/shrink.mjs ${binaryen}/bin ${name}.linked.wasm ${name}.wasm
    DEPENDS ${objects} shrink.mjs
    COMMENT "Linking ${name}.wasm"
    VERBATIM)
endfunction()

# Unrolling and eager inlining would add a fifth to the download for little speed.
set(for_speed -O2 -fno-unroll-loops -mllvm -inline-threshold=60 -mllvm -inlinehint-threshold=120)
# Forced inlining would add tens of kilobytes to the download in these engines, so the compiler chooses instead.
set(for_speed_unforced -O2 -fno-unroll-loops -mllvm -inline-threshold=130 -mllvm -inlinehint-threshold=225
                       -DTAUT_SMALL_CODE)
# Emscripten's -Os and -Oz alone inline not even a vector's operator[], which is several times slower.
set(for_size -Os -finline-functions -mllvm -inline-threshold=25 -mllvm -inlinehint-threshold=60 -DTAUT_SMALL_CODE)
# As quick as -O2 in most engines, and a sixth smaller.
set(for_balance_forced -Os -finline-functions -mllvm -inline-threshold=40 -mllvm -inlinehint-threshold=150)
set(for_balance ${for_balance_forced} -DTAUT_SMALL_CODE)
set(for_least_size -Oz -finline-functions -DTAUT_SMALL_CODE)

taut_wasm_part(full_binding "/binding/full/[^/]*$" ${for_least_size})
set(batch_files "batch|vertex_dijkstra|cost_matrix|one_to_many|query_groups|shared_search|sharing_estimate")
taut_wasm_part(index "/src/index/[^/]*$|/(${batch_files})\\.cpp$" ${for_size})
taut_wasm_part(tiled "/src/maps/tiled/" ${for_least_size})
taut_wasm_part(agents "/src/(fleet|crowd)/[^/]*$" ${for_speed_unforced})
taut_wasm_part(vehicles "/src/vehicle/[^/]*$" ${for_speed_unforced})
taut_wasm_part(tiles "/tuned/tiles/" ${for_balance} -msimd128)
taut_wasm_part(wavefront "/wavefront\\.cpp$" ${for_speed_unforced})
taut_wasm_part(jps "/jps/jps\\.cpp$" ${for_speed_unforced} -Os -finline-functions)
taut_wasm_part(world "/(src|query)/world/|/search/field/|/(field_run|world_regions|world_steps)\\.cpp$" ${for_size})
taut_wasm_part(batches "/batched_astar\\.cpp$" ${for_balance_forced})
taut_wasm_part(engines "/tuned/.*(astar|jps|theta|exact)\\.cpp$" ${for_balance})
set(cold_files agent_view arcs covered field field_request fields flood gap_threading geometry goal_surcharge graph
               grid_structure grids nearest_reachable path_repair replanner search short_trip snapping
               terrain_ranges tight_gaps view_cache)
list(JOIN cold_files | cold_files)
taut_wasm_part(cold "/(maps|generate|textbook)/[^/]*$|/(${cold_files})\\.cpp$" ${for_least_size})
taut_wasm_part(memory "/binding/memory\\.cpp$" -O2 -fno-lto)
taut_wasm_part(binding "/binding/[^/]*$" ${for_least_size})
taut_wasm_part(grid "/src/grid/(grid|surface|paint|components|step_table|jump_planes)\\.cpp$" ${for_balance} -msimd128)
taut_wasm_part(base "." ${for_least_size})
set(shared_parts tiles jps batches engines grid base memory binding cold world wavefront)
taut_wasm_module(taut ${shared_parts} lean_true)
taut_wasm_module(taut-full ${shared_parts} index agents vehicles tiled full_binding lean_false)
add_custom_target(taut_wasm DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/taut.wasm ${CMAKE_CURRENT_BINARY_DIR}/taut-full.wasm)
