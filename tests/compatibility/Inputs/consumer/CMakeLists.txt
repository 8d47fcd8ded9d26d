# A project written against release 1.0. It must build unchanged with every later one.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CXX)

find_package(oclc 1.0 REQUIRED)
add_opencl_kernels(kernels
  SOURCES scale.cl
  BUNDLES ../stored.oclb
  NAMESPACE app::kernels
  TARGETS spirv source
  STANDARD CL1.2
  INCLUDE_DIRECTORIES .
  DEFINITIONS UNUSED=1
  OPTIONS -cl-mad-enable
  VARIANTS FACTOR=1,10
  SPEC_CONSTANTS OFFSET:int=0)

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE kernels)
