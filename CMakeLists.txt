cmake_minimum_required(VERSION 3.22)
project(taut VERSION 0.1.0 LANGUAGES CXX)

file(GLOB core_sources CONFIGURE_DEPENDS src/grid/*.cpp src/geometry/*.cpp src/search/*.cpp src/index/*.cpp src/maps/*.cpp)
add_library(taut_core ${core_sources})
add_library(taut::core ALIAS taut_core)
target_compile_features(taut_core PUBLIC cxx_std_20)
target_include_directories(taut_core PUBLIC include PRIVATE src)
# A fused multiply-add rounds differently, and paths must be the same everywhere.
target_compile_options(taut_core PRIVATE -ffp-contract=off -fno-math-errno)
