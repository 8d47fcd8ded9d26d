cmake_minimum_required(VERSION 3.21)
project(vector_add_c LANGUAGES C)

set(KERNELS "${CMAKE_CURRENT_SOURCE_DIR}/../../kernels" CACHE PATH "The folder of oclc's sample kernels")
find_package(oclc REQUIRED)

add_opencl_kernels(kernels SOURCES "${KERNELS}/vector_add.cl")

add_executable(vector-add-c main.c)
target_link_libraries(vector-add-c PRIVATE kernels)
