# These reach every target in Taut's own folders, and none in a project that embeds it.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)

# Paths must be the same everywhere, whatever the project around Taut asks for. So there is no fast math, which also
# loses the infinite cost of a wall, no fused multiply-add, and none of the x87's extra precision.
if(MSVC)
  add_compile_options(/fp:precise $<$<CXX_COMPILER_ID:Clang>:/clang:-ffp-contract=off>)
  # Some messages have signs such as ×, and a unity build has many sections.
  add_compile_options(/utf-8 /bigobj)
else()
  add_compile_options(-fno-fast-math -ffp-contract=off -fno-math-errno)
  include(CheckCXXSymbolExists)
  check_cxx_symbol_exists(__i386__ "" TAUT_IS_32_BIT_X86)
  if(TAUT_IS_32_BIT_X86)
    add_compile_options(-msse2 -mfpmath=sse)
  endif()
endif()

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

find_program(TAUT_CCACHE ccache)
if(TAUT_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${TAUT_CCACHE})
endif()

if(NOT MSVC)
  # Designated initializers such as {.moves = Moves::any} leave the other fields out on purpose.
  add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
  if(TAUT_WARNINGS_AS_ERRORS)
    add_compile_options(-Werror)
  endif()
endif()

if(TAUT_SANITIZE)
  add_compile_options(-fsanitize=${TAUT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${TAUT_SANITIZE})
  add_compile_definitions(TAUT_SANITIZED _GLIBCXX_ASSERTIONS)
endif()
