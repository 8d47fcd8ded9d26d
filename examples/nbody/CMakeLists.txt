cmake_minimum_required(VERSION 3.21)
project(nbody LANGUAGES CXX)

set(KERNELS "${CMAKE_CURRENT_SOURCE_DIR}/../../kernels" CACHE PATH "The folder of oclc's sample kernels")
find_package(oclc REQUIRED)

add_opencl_kernels(nbody_kernels
  SOURCES "${KERNELS}/nbody.cl"
  VARIANTS REAL=float,double)

add_executable(nbody main.cpp)
target_link_libraries(nbody PRIVATE nbody_kernels)
