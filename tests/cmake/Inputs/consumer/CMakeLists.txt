# Finds oclc, or builds its loader as a part of itself. A cross build links a stand-in for the ICD loader.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES C CXX)

if(OCLC_SOURCE)
  include(FetchContent)
  FetchContent_Declare(oclc SOURCE_DIR "${OCLC_SOURCE}")
  FetchContent_MakeAvailable(oclc)
else()
  find_package(oclc 1.0 REQUIRED)
endif()

add_opencl_kernels(kernels SOURCES ../keywords/plain.cl COMPRESS)
add_executable(program program.cpp)
target_link_libraries(program PRIVATE kernels)
if(CMAKE_CROSSCOMPILING)
  target_sources(program PRIVATE opencl_1_2.c)
endif()

get_directory_property(options COMPILE_OPTIONS)
if(options OR CMAKE_BUILD_TYPE OR DEFINED CMAKE_CXX_STANDARD OR TARGET oclc)
  message(FATAL_ERROR "oclc changed its parent's settings, or builds its compiler")
endif()
