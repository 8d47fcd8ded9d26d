cmake_minimum_required(VERSION 3.21)
project(vector_add LANGUAGES CXX)

find_package(oclc REQUIRED)

set(KERNEL_TARGETS spirv source CACHE STRING "What to compile the kernel for")
add_opencl_kernels(kernels SOURCES vector_add.cl TARGETS ${KERNEL_TARGETS})

add_executable(vector-add main.cpp)
target_link_libraries(vector-add PRIVATE kernels)
