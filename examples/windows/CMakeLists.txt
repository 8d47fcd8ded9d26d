# The vector-add example for a system that has no oclc. Its bundle comes from Linux:
#   oclc ../vector-add/vector_add.cl -o vector_add.oclb
#   cmake -B build --toolchain mingw-w64.cmake && cmake --build build && wine build/vector-add.exe
cmake_minimum_required(VERSION 3.21)
project(vector_add LANGUAGES CXX)

set(OCLC_BUILD_COMPILER OFF)
add_subdirectory(../.. oclc)

set(BUNDLE "${CMAKE_CURRENT_SOURCE_DIR}/vector_add.oclb" CACHE FILEPATH "vector_add.oclb, as oclc built it")
add_opencl_kernels(kernels BUNDLES "${BUNDLE}")

add_executable(vector-add ../vector-add/main.cpp)
target_link_libraries(vector-add PRIVATE kernels)
