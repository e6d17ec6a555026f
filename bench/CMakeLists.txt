function(taut_add_benchmark name)
  add_executable(bench_${name} ${name}.cpp)
  target_link_libraries(bench_${name} PRIVATE taut::io fmt::fmt ${ARGN})
endfunction()

taut_add_benchmark(edits)

find_package(Boost CONFIG QUIET)
if(Boost_FOUND)
  taut_add_benchmark(boost Boost::headers)
else()
  message(STATUS "Boost.Graph is not installed: leaving out bench_boost")
endif()
