# taut_add_fuzzer(<name> <runs> [<folder of seeds>...]): <name>_fuzzer, and a short seeded run of it as a test.
function(taut_add_fuzzer name runs)
  add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
  target_include_directories(${name}_fuzzer PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${name}_fuzzer PRIVATE taut::io)
  target_compile_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
  target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)

  # Seeds are named one by one, since libFuzzer would write what it finds into a folder.
  set(seeds "")
  if(ARGN)
    list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/tests/io/samples/\\0/*" OUTPUT_VARIABLE patterns)
    file(GLOB seeds CONFIGURE_DEPENDS ${patterns})
    list(JOIN seeds , seeds)
    set(seeds -seed_inputs=${seeds})
  endif()
  add_test(NAME fuzz.${name} COMMAND ${name}_fuzzer -seed=1 -runs=${runs} -max_total_time=10 ${seeds})
endfunction()

taut_add_fuzzer(map 20000 maps tiled rasters ldtk)
taut_add_fuzzer(world 20000 worlds)
taut_add_fuzzer(queries 10000 queries)
taut_add_fuzzer(index 3000)
