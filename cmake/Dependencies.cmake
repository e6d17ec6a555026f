# Libraries come from the system where it has them, and otherwise from a pinned release.
include(FetchContent)

# taut_dependency(<package> <target> <GitHub repository> <tag> [<setting>=<value>...])
macro(taut_dependency package target repository tag)
  find_package(${package} QUIET)
  if(NOT TARGET ${target})
    taut_fetch(${package} ${repository} ${tag} ${ARGN})
  endif()
endmacro()

function(taut_fetch package repository tag)
  message(STATUS "${package} is not installed: fetching ${repository} ${tag}")
  set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
  set(CMAKE_UNITY_BUILD OFF)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  set(source_folder .)
  set(is_shallow ON)
  foreach(setting IN LISTS ARGN)
    string(REPLACE "=" ";" setting ${setting})
    set(${setting})
  endforeach()
  if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.25)
    set(silence_warnings SYSTEM)
  endif()
  FetchContent_Declare(${package}
    GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} GIT_SHALLOW ${is_shallow}
    SOURCE_SUBDIR ${source_folder} ${silence_warnings})
  FetchContent_MakeAvailable(${package})
endfunction()

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
endif()

if(TAUT_IO)
  taut_dependency(fmt fmt::fmt fmtlib/fmt 10.2.1)
  taut_dependency(nlohmann_json nlohmann_json::nlohmann_json nlohmann/json v3.11.3)
  taut_dependency(PNG PNG::PNG pnggroup/libpng v1.6.50 PNG_SHARED=OFF PNG_TESTS=OFF PNG_TOOLS=OFF)
  if(NOT TARGET PNG::PNG)
    add_library(PNG::PNG ALIAS png_static)
  endif()
  find_package(ZLIB REQUIRED)
  find_package(JPEG REQUIRED)
  find_package(TIFF 4.5 REQUIRED)
  taut_dependency(pugixml pugixml::pugixml zeux/pugixml v1.14)

  # Before 0.8, the target of yaml-cpp has no namespace.
  find_package(yaml-cpp QUIET)
  if(NOT TARGET yaml-cpp AND NOT TARGET yaml-cpp::yaml-cpp)
    taut_fetch(yaml-cpp jbeder/yaml-cpp 0.8.0
      YAML_CPP_BUILD_TOOLS=OFF YAML_CPP_INSTALL=${TAUT_INSTALL} CMAKE_POLICY_VERSION_MINIMUM=3.5)
  endif()

  taut_dependency(zstd zstd::libzstd_shared facebook/zstd v1.5.6
    source_folder=build/cmake ZSTD_BUILD_PROGRAMS=OFF ZSTD_BUILD_SHARED=OFF ZSTD_BUILD_TESTS=OFF)

  # stb is only headers, and has no releases. A shallow clone cannot name a commit.
  find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb)
  if(NOT STB_INCLUDE_DIR)
    taut_fetch(stb nothings/stb f75e8d1cad7d90d72ef7a4661f1b994ef78b4e31 is_shallow=OFF)
    FetchContent_GetProperties(stb SOURCE_DIR STB_INCLUDE_DIR)
  endif()

  add_library(taut_format_libraries INTERFACE)
  target_include_directories(taut_format_libraries SYSTEM INTERFACE ${STB_INCLUDE_DIR})
  target_link_libraries(taut_format_libraries INTERFACE
    nlohmann_json::nlohmann_json JPEG::JPEG PNG::PNG pugixml::pugixml TIFF::TIFF ZLIB::ZLIB
    $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>
    $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,libzstd_static>)
endif()

if(TAUT_APPS)
  taut_dependency(CLI11 CLI11::CLI11 CLIUtils/CLI11 v2.4.2)
  set(CURSES_NEED_NCURSES ON)
  set(CURSES_NEED_WIDE ON)
  find_package(Curses REQUIRED)
endif()

if(TAUT_TESTS)
  taut_dependency(GTest GTest::gmock_main google/googletest v1.15.2 INSTALL_GTEST=OFF)
endif()
