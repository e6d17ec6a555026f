# The extension module taut._core. pip builds it, through pyproject.toml.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter OPTIONAL_COMPONENTS Development.Module ${SKBUILD_SABI_COMPONENT})
if(NOT Python_Development.Module_FOUND)
  message(FATAL_ERROR "${Python_EXECUTABLE} came without its C headers. On Debian and Ubuntu, install python3-dev; "
                      "on Fedora, python3-devel.")
endif()
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

# With nanobind's runtime in a package of its own, one wheel serves every Python from 3.10 on.
if(SKBUILD_SABI_VERSION)
  set(backend BACKEND_MODULE nanobind_backend)
endif()
set(CMAKE_UNITY_BUILD OFF)
taut_glob(sources bindings)
nanobind_add_module(_core ${backend} NB_SUPPRESS_WARNINGS NOSTRIP ${sources})
set_target_properties(_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(_core PRIVATE taut::core Threads::Threads)
target_compile_definitions(_core PRIVATE TAUT_PACKAGE_VERSION="${PROJECT_VERSION}")

# Setting up a grid counts many bits, which x86 processors have done in one instruction since 2008.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64" AND NOT APPLE)
  target_compile_options(taut_core PRIVATE -mpopcnt)
endif()

install(TARGETS _core LIBRARY DESTINATION taut COMPONENT python)

execute_process(COMMAND ${Python_EXECUTABLE} -c
  "import importlib.metadata as m; print(next(f.locate() for f in m.files('nanobind') if f.name == 'LICENSE').as_posix())"
  OUTPUT_VARIABLE nanobind_license OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
install(FILES ${nanobind_license} DESTINATION taut/licenses RENAME nanobind.txt COMPONENT python)
