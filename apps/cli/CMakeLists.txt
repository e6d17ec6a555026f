set(viewer_source ${CMAKE_CURRENT_BINARY_DIR}/viewer_page.cpp)
set(viewer_page "")
if(TARGET taut_viewer)
  set(viewer_page ${CMAKE_BINARY_DIR}/viewer.html)
endif()
add_custom_command(OUTPUT ${viewer_source}
  COMMAND ${CMAKE_COMMAND} -DPAGE=${viewer_page} -DOUTPUT=${viewer_source} -P ${PROJECT_SOURCE_DIR}/cmake/EmbedViewer.cmake
  DEPENDS ${PROJECT_SOURCE_DIR}/cmake/EmbedViewer.cmake ${viewer_page} $<TARGET_NAME_IF_EXISTS:taut_viewer>
  COMMENT "Embedding the viewer" VERBATIM)

taut_glob(sources .)
add_executable(taut ${sources} ${viewer_source})
set_target_properties(taut PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(taut PRIVATE .)
target_compile_definitions(taut PRIVATE TAUT_VERSION="${PROJECT_VERSION}")
target_link_libraries(taut PRIVATE taut::io taut_tui CLI11::CLI11 fmt::fmt taut_format_libraries)
taut_optimize_lightly(taut)

# CLI11 takes longer to compile than all the commands together, and its one user rarely changes.
set_source_files_properties(parser.cpp ${viewer_source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
