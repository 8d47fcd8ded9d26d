cmake_minimum_required(VERSION 3.21)
project(matmul LANGUAGES CXX)

find_package(oclc 1.1 REQUIRED)

# The definitions are the default, for a device that tuning.json has nothing for.
add_opencl_kernels(kernels SOURCES matmul.cl OPTIONAL_TARGETS ptx:sm_70
  DEFINITIONS TILE=16 STEP=16 ROWS=1 COLUMNS=1 TUNING tuning.json)

add_executable(matmul main.cpp)
target_link_libraries(matmul PRIVATE kernels)
