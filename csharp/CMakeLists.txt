# The C# layer and its tests, on Mono. scripts/package-csharp makes the packages.
find_program(TAUT_MCS mcs)
find_program(TAUT_MONO mono)
if(NOT TAUT_MCS OR NOT TAUT_MONO)
  message(STATUS "Mono is missing, so C# is left out")
  return()
endif()

set(header ${PROJECT_SOURCE_DIR}/include/taut.h)
set(generated Native.g.cs Options.g.cs Values.g.cs)
set(mcs ${TAUT_MCS} -langversion:7.2 -optimize -warn:4 -warnaserror)
file(GLOB generator CONFIGURE_DEPENDS ../tools/csharp/*.py)
file(GLOB_RECURSE layer CONFIGURE_DEPENDS Runtime/*.cs)
file(GLOB tests CONFIGURE_DEPENDS Tests/*.cs)

add_custom_command(
  OUTPUT Taut.dll
  COMMAND python3 ${PROJECT_SOURCE_DIR}/tools/csharp/generate.py ${header} .
  COMMAND ${mcs} -unsafe -target:library -doc:Taut.xml -out:Taut.dll ${generated} ${layer}
  DEPENDS ${header} ${generator} ${layer}
  VERBATIM)

# taut_add_csharp_program(<name> <source>...)
function(taut_add_csharp_program name)
  add_custom_command(OUTPUT ${name}.exe COMMAND ${mcs} -reference:Taut.dll -out:${name}.exe ${ARGN}
    DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/Taut.dll ${ARGN} VERBATIM)
endfunction()
taut_add_csharp_program(tests ${tests})
taut_add_csharp_program(bench_calls ${PROJECT_SOURCE_DIR}/bench/csharp/Calls.cs)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../docs/csharp.md)
file(READ ../docs/csharp.md guide)
string(REGEX MATCH "```csharp([^`]*)" example "${guide}")
file(GENERATE OUTPUT guide.cs CONTENT "using System; using Taut; class Guide { static void Main() {${CMAKE_MATCH_1}} }")
taut_add_csharp_program(guide ${CMAKE_CURRENT_BINARY_DIR}/guide.cs)

add_custom_target(taut_csharp ALL DEPENDS guide.exe tests.exe bench_calls.exe)
add_dependencies(taut_csharp taut_c)

add_test(NAME CSharp COMMAND ${TAUT_MONO} tests.exe ${PROJECT_SOURCE_DIR}/tests/determinism)
add_test(NAME CSharp.Guide COMMAND ${TAUT_MONO} guide.exe)
set_tests_properties(CSharp.Guide PROPERTIES PASS_REGULAR_EXPRESSION "points, cost")
set_tests_properties(CSharp CSharp.Guide PROPERTIES ENVIRONMENT LD_LIBRARY_PATH=$<TARGET_FILE_DIR:taut_c>)
