# The core as WebAssembly (taut_wasm): taut.wasm, and taut-full.wasm, which adds binding/full.

# Never linked: it shows the binding to the linters, which read the native compile commands.
taut_glob(binding_sources binding binding/full)
add_library(taut_binding OBJECT EXCLUDE_FROM_ALL ${binding_sources})
target_link_libraries(taut_binding PRIVATE taut::core)

get_target_property(unclaimed taut_core SOURCES)
list(APPEND unclaimed ${binding_sources})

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
    COMMAND ${TAUT_EMXX} -std=c++20 -flto ${ARGN} -DNDEBUG -fno-exceptions -fno-rtti -ffp-contract=off
            -mllvm -rotation-max-header-size=0 -mbulk-memory -mnontrapping-fptoint -msign-ext
            -I${CMAKE_CURRENT_SOURCE_DIR}/binding/platform -I${PROJECT_SOURCE_DIR}/include -I${PROJECT_SOURCE_DIR}/src
            -MD -MT ${object} -MF ${name}.d -c ${name}.cpp -o ${name}.o
    DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp
    DEPFILE ${name}.d
    COMMENT "Compiling to WebAssembly: ${name}"
    VERBATIM)
endfunction()

# The parts have inlined all that pays, so the link only drops and merges code.
# Where two parts define the same inline function, the first one's is taken.
function(taut_wasm_module name)
  list(TRANSFORM ARGN REPLACE "(.+)" "${CMAKE_CURRENT_BINARY_DIR}/\\1.o" OUTPUT_VARIABLE objects)
  set(shrink -enable-merge-functions -inline-threshold=0 -inlinehint-threshold=0 -unroll-threshold=0
             -rotation-max-header-size=0)
  list(TRANSFORM shrink PREPEND -Wl,-mllvm,)
  add_custom_command(
    OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/${name}.wasm
    COMMAND ${TAUT_EMXX} -Oz -flto ${shrink} -fno-exceptions --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH
            -sMAXIMUM_MEMORY=2GB -sTOTAL_STACK=1MB -sINITIAL_MEMORY=4MB -sEXPORTED_FUNCTIONS=_malloc,_free,_mallinfo
            -sMALLOC=emmalloc  # 2.5 KB less to download than dlmalloc
            -sBINARYEN_EXTRA_PASSES=-Oz,-Oz  # two more rounds find a kilobyte
            --js-library ${CMAKE_CURRENT_SOURCE_DIR}/binding/imports.js ${objects} -o ${name}.wasm
    DEPENDS ${objects}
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
set(for_least_size -Oz -finline-functions -DTAUT_SMALL_CODE)

taut_wasm_part(full_binding "/binding/full/[^/]*$" ${for_least_size})
set(batch_files "batch|vertex_dijkstra|cost_matrix|one_to_many|query_groups|shared_search|sharing_estimate")
taut_wasm_part(index "/src/index/[^/]*$|/(${batch_files})\\.cpp$" ${for_size})
taut_wasm_part(agents "/src/(fleet|crowd)/[^/]*$" ${for_speed_unforced})
taut_wasm_part(vehicles "/src/vehicle/[^/]*$" ${for_speed_unforced})
taut_wasm_part(tiles "/tiles/(relax_tile|tile_flood)\\.cpp$" ${for_speed} -msimd128)
taut_wasm_part(world "/src/world/" ${for_size})
taut_wasm_part(loops "/tuned/.*(astar|descent|flood)\\.cpp$" ${for_speed})
taut_wasm_part(engines "/(tuned/.*(jps|theta|exact)|wavefront)\\.cpp$" ${for_speed_unforced})
set(cold_files agent_view arcs covered field field_request fields gap_threading geometry goal_surcharge graph
               grid_structure grids hexes nearest_reachable path_repair replanner search short_trip snapping structures
               terrain_ranges tight_gaps view_cache)
list(JOIN cold_files | cold_files)
taut_wasm_part(cold "/(maps|generate|textbook)/[^/]*$|/(${cold_files})\\.cpp$" ${for_least_size})
taut_wasm_part(memory "/binding/memory\\.cpp$" -O2 -fno-lto)
taut_wasm_part(binding "/binding/[^/]*$" ${for_size})
taut_wasm_part(grid "/src/grid/(grid|surface|paint|components|step_table|jump_planes)\\.cpp$" ${for_speed} -msimd128)
taut_wasm_part(base "." ${for_size})
taut_wasm_module(taut tiles loops engines grid base world memory binding cold)
taut_wasm_module(taut-full tiles loops engines grid base world memory index agents vehicles binding cold full_binding)
add_custom_target(taut_wasm DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/taut.wasm ${CMAKE_CURRENT_BINARY_DIR}/taut-full.wasm)
