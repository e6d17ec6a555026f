# The extension module taut._core. pip builds it, through pyproject.toml.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter OPTIONAL_COMPONENTS Development.Module)
if(NOT Python_Development.Module_FOUND)
  message(FATAL_ERROR "${Python_EXECUTABLE} came without its C headers. On Debian and Ubuntu, install python3-dev; "
                      "on Fedora, python3-devel.")
endif()
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

# Our files are compiled as one, and nanobind's own in whatever way it chooses.
set(CMAKE_UNITY_BUILD OFF)
taut_glob(sources bindings)
nanobind_add_module(_core NB_SUPPRESS_WARNINGS NOSTRIP ${sources})
set_target_properties(_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(_core PRIVATE taut::core Threads::Threads)
target_compile_definitions(_core PRIVATE TAUT_PACKAGE_VERSION="${PROJECT_VERSION}")

# Setting up a grid counts many bits, which x86 processors have done in one instruction since 2008.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64" AND NOT APPLE)
  target_compile_options(taut_core PRIVATE -mpopcnt)
endif()

install(TARGETS _core LIBRARY DESTINATION taut COMPONENT python)
