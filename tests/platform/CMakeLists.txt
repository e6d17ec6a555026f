# The pinned hashes alone, for a platform that has a compiler and none of Taut's other dependencies.
cmake_minimum_required(VERSION 3.22)
project(taut_platform LANGUAGES CXX)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})  # Windows looks for a DLL beside the program.
set(TAUT_C ON)
add_subdirectory(../.. taut)
include(../../cmake/Flags.cmake)
enable_testing()
add_subdirectory(../determinism determinism)
