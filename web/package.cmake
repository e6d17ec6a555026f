# The npm package (taut_npm).

# The modules hold parts of Emscripten's runtime, of musl and of LLVM's C++ library. Debian keeps most of their
# licenses in one file.
function(taut_runtime_licenses variable)
  execute_process(COMMAND ${TAUT_EM_CONFIG} EMSCRIPTEN_ROOT OUTPUT_VARIABLE root OUTPUT_STRIP_TRAILING_WHITESPACE)
  set(text "")
  foreach(file LICENSE ../doc/emscripten/copyright system/lib/libc/musl/COPYRIGHT system/lib/libcxx/LICENSE.TXT)
    if(EXISTS ${root}/${file})
      file(READ ${root}/${file} license)
      string(APPEND text "==== Emscripten: ${file} ====\n\n${license}\n")
    endif()
  endforeach()
  if(NOT text MATCHES "[Ee]mscripten [Aa]uthors|NCSA" OR NOT text MATCHES "musl")
    message(WARNING "The licenses of Emscripten's runtime are not in ${root}, so the npm package lacks them")
  endif()
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

# A registry has none of the manual's other pages, so a link to one becomes its text.
function(taut_readme variable page)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
  file(READ ${page} text)
  string(REGEX REPLACE "\\[([^][]+)\\]\\([a-z./-]+\\.[a-z]+(#[a-z-]+)?\\)" "\\1" text "${text}")
  set(${variable} "${text}\nThe other pages of the manual are in the folder `docs` of Taut's source.\n" PARENT_SCOPE)
endfunction()

# The file keeps its time if its text is the same.
function(taut_write_if_changed name text)
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/${name}.new "${text}")
  configure_file(${CMAKE_CURRENT_BINARY_DIR}/${name}.new ${name} COPYONLY)
endfunction()

taut_runtime_licenses(licenses)
taut_write_if_changed(THIRD-PARTY-LICENSES "${licenses}")
taut_readme(readme ${PROJECT_SOURCE_DIR}/docs/javascript.md)
taut_write_if_changed(README.md "${readme}")
configure_file(library/package.json.in package.json @ONLY)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS library/*)
set(package ${CMAKE_CURRENT_BINARY_DIR}/package)
set(tarball ${CMAKE_BINARY_DIR}/taut-${PROJECT_VERSION}.tgz)
set(built_files taut.wasm taut-full.wasm package.json README.md THIRD-PARTY-LICENSES)
list(TRANSFORM built_files PREPEND ${CMAKE_CURRENT_BINARY_DIR}/)
add_custom_command(
  OUTPUT ${tarball}
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${package}
  COMMAND ${TAUT_NPM} exec --no -- tsc --project library/tsconfig.package.json --outDir ${package}/dist
  COMMAND ${CMAKE_COMMAND} -E copy ${built_files} ../LICENSE ${package}
  COMMAND ${TAUT_NPM} pack --silent ${package} --pack-destination ${CMAKE_BINARY_DIR}
  DEPENDS taut_wasm ${built_files} ${installed} ${library_sources}
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMENT "Packing the npm package"
  VERBATIM)
add_custom_target(taut_npm ALL DEPENDS ${tarball})
