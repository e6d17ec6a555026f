# A static library must be able to go into an engine's plug-in, and lose no speed by that.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
if(BUILD_SHARED_LIBS)
  set(CMAKE_WINDOWS_EXPORT_ALL_SYMBOLS ON)
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
else()
  set(CMAKE_CXX_VISIBILITY_PRESET hidden)
endif()

taut_glob(core_sources grid geometry search search/* search/tuned/* world world/* query query/* fleet crowd vehicle index maps maps/tiled generate)
taut_add_library(core ${core_sources})
target_compile_features(taut_core PUBLIC cxx_std_20)
target_include_directories(taut_core PRIVATE .)
target_link_libraries(taut_core PRIVATE $<TARGET_NAME_IF_EXISTS:Threads::Threads>)
# GCC packs the fields of a queue entry into a vector and then stalls reading one back, which costs A* 15%.
target_compile_options(taut_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
if(TAUT_UNITY_CORE)
  # GCC takes an included source for a header, and then objects to its anonymous namespaces.
  target_compile_options(taut_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
else()
  # All is compiled file by file but the Tiled reader, whose many small files would slow the build.
  taut_glob(tiled_sources maps/tiled)
  set_source_files_properties(${tiled_sources} PROPERTIES UNITY_GROUP tiled)
  set_target_properties(taut_core PROPERTIES UNITY_BUILD_MODE GROUP)
endif()

if(TAUT_IO)
  taut_glob(io_sources io)
  taut_add_library(io ${io_sources})
  target_include_directories(taut_io PRIVATE .)
  target_link_libraries(taut_io PUBLIC taut::core
    PRIVATE $<BUILD_INTERFACE:fmt::fmt> $<BUILD_INTERFACE:taut_format_libraries>)
endif()

if(TAUT_C)
  add_subdirectory(c)
endif()

if(TAUT_FUZZ)
  # Only what reads files guides the fuzzers, since the instrumentation would slow every search.
  set(parser_sources ${core_sources})
  list(FILTER parser_sources INCLUDE REGEX "/src/(maps/.*|index/(index_data|validation).cpp)$")
  list(REMOVE_ITEM core_sources ${parser_sources})
  add_library(taut_parsers OBJECT ${parser_sources})
  target_include_directories(taut_parsers PRIVATE . ${PROJECT_SOURCE_DIR}/include)
  set_target_properties(taut_core PROPERTIES SOURCES "${core_sources};$<TARGET_OBJECTS:taut_parsers>")
  target_compile_options(taut_parsers PRIVATE -fsanitize=fuzzer-no-link)
  target_compile_options(taut_io PRIVATE -fsanitize=fuzzer-no-link)
endif()
