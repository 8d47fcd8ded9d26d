# A C project, which links OpenCL by itself.
cmake_minimum_required(VERSION 3.21)
project(bundles LANGUAGES C)
find_package(oclc REQUIRED)

set(OCLC_LOADER_TARGET oclc::loader_shared)
add_opencl_kernels(kernels BUNDLES "${FOLDER}/$<CONFIG>/vector_add.oclb" "${FOLDER}/é ü.oclb" OUTPUT_DIRECTORY kept)
add_opencl_kernels(arrays BUNDLES "${FOLDER}/é ü.oclb" PORTABLE)
add_executable(program ../../../../examples/vector-add-c/main.c)
target_link_libraries(program PRIVATE kernels OpenCL::OpenCL)
