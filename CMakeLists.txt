cmake_minimum_required(VERSION 3.21)
project(oclc VERSION 1.0.0 DESCRIPTION "A build toolchain for OpenCL kernels" LANGUAGES C CXX)

include(CMakeDependentOption)
include(GNUInstallDirs)
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake-modules")

set(OCLC_EXECUTABLE "" CACHE FILEPATH "An oclc that runs on this machine; with it, only the loader is built")
cmake_dependent_option(OCLC_BUILD_COMPILER "Build the compiler, which needs LLVM" ON "NOT OCLC_EXECUTABLE" OFF)
cmake_dependent_option(OCLC_BUILD_TESTS "Build the tests" OFF "OCLC_BUILD_COMPILER" OFF)
option(OCLC_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(OCLC_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()

# These are directory settings, so a project that adds oclc keeps its own.
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT MSVC)
  add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${OCLC_WARNINGS_AS_ERRORS}>:-Werror>)
endif()

include(internal/Libraries)
add_subdirectory(lib/bundle)
add_subdirectory(lib/loader)
include(oclcKernels)

if(OCLC_BUILD_COMPILER)
  include(internal/Toolchain)
  foreach(part IN ITEMS analysis embed frontend inspect job report run scheduler targets)
    add_subdirectory(lib/${part})
  endforeach()
  add_subdirectory(tools/oclc)
  add_subdirectory(tools/oclc-device)
endif()

if(OCLC_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
