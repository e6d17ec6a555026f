# A user's project. The scripts beside this folder copy it elsewhere, and add its sources.
cmake_minimum_required(VERSION 3.22)
project(game C CXX)

if(HOW STREQUAL package)
  find_package(taut 0.1 REQUIRED ${COMPONENTS} OPTIONAL_COMPONENTS ${OPTIONAL})
  if(OPTIONAL AND (taut_io_FOUND OR TARGET taut::io))
    message(FATAL_ERROR "taut::io is offered without the libraries of its formats")
  endif()
else()
  if(HOW STREQUAL fetch)
    include(FetchContent)
    FetchContent_Declare(taut SOURCE_DIR ${PROJECT_SOURCE_DIR}/taut)
    FetchContent_MakeAvailable(taut)
  else()
    add_subdirectory(taut)
  endif()

  get_property(packages GLOBAL PROPERTY PACKAGES_FOUND)
  get_property(folders DIRECTORY ${taut_BINARY_DIR} PROPERTY SUBDIRECTORIES)
  if(NOT packages STREQUAL Threads OR NOT folders MATCHES "^[^;]*/src$" OR TARGET taut::io OR CMAKE_BUILD_TYPE)
    message(FATAL_ERROR "Taut brought more than its core: ${packages}, ${folders}, '${CMAKE_BUILD_TYPE}'")
  endif()
endif()

add_executable(game game.cpp)
add_executable(path_hashes path_hashes.cpp)
add_library(plugin MODULE game.cpp)
foreach(target game path_hashes plugin)
  target_link_libraries(${target} PRIVATE taut::core)
endforeach()

if(TARGET taut::c)
  add_executable(c_game game.c)
  target_link_libraries(c_game PRIVATE taut::c)
endif()

if(TARGET taut::io)
  file(GENERATE OUTPUT converter.cpp CONTENT [[
    #include <taut/io.hpp>
    int main() { taut::save(taut::load("maps/harbor.txt"), "harbor.png"); }
  ]])
  add_executable(converter ${PROJECT_BINARY_DIR}/converter.cpp)
  target_link_libraries(converter PRIVATE taut::io)
endif()
