# `oclc embed` without LLVM. This is a project of its own, so that it is built for the build machine in a cross build
# too. cmake-modules/oclcEmbedTool.cmake builds it, and internal/Package.cmake installs the folders that it reads.
cmake_minimum_required(VERSION 3.21)
project(oclc-embed LANGUAGES CXX)

get_filename_component(oclc_SOURCE_DIR ../.. ABSOLUTE)
set(oclc_BINARY_DIR "${PROJECT_BINARY_DIR}")
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
# The standard library's headers take most of the time, and a batch reads them once.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

include(CMakeDependentOption)
include("${oclc_SOURCE_DIR}/cmake-modules/internal/Libraries.cmake")
add_subdirectory("${oclc_SOURCE_DIR}/lib/bundle" bundle)
add_subdirectory("${oclc_SOURCE_DIR}/lib/embed" embed)

oclc_add_program(oclc-embed SOURCES disk.cpp main.cpp USES oclc_embed)
if(MINGW)
  # The first asks for wmain. With the second, the program starts without the compiler's folder on the PATH.
  target_link_options(oclc-embed PRIVATE -municode -static)
endif()
