cmake_minimum_required(VERSION 3.21)
project(blur LANGUAGES CXX)

set(KERNELS "${CMAKE_CURRENT_SOURCE_DIR}/../../kernels" CACHE PATH "The folder of oclc's sample kernels")
find_package(oclc REQUIRED)
find_package(PNG REQUIRED)

add_opencl_kernels(blur_kernels
  SOURCES "${KERNELS}/blur.cl" "${KERNELS}/blur_image.cl"
  DEFINITIONS RADIUS=4)

add_executable(blur main.cpp)
target_link_libraries(blur PRIVATE blur_kernels PNG::PNG)
