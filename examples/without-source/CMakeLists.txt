cmake_minimum_required(VERSION 3.21)
project(without_source LANGUAGES CXX)

set(KERNELS "${CMAKE_CURRENT_SOURCE_DIR}/../../kernels" CACHE PATH "The folder of oclc's sample kernels")
find_package(oclc REQUIRED)

# No 'source' among the targets, so the program holds none. Each optional target is built where its tools,
# or for 'device' a driver, are installed.
add_opencl_kernels(closed_kernels
  SOURCES "${KERNELS}/histogram.cl"
  TARGETS spirv
  OPTIONAL_TARGETS ptx:sm_70 amd:gfx1030 intel:tgllp device)

add_executable(without-source main.cpp)
target_link_libraries(without-source PRIVATE closed_kernels)
