cmake_minimum_required(VERSION 3.21)
project(edited LANGUAGES CXX)
find_package(oclc REQUIRED)
add_opencl_kernels(first SOURCES edited.cl INCLUDE_DIRECTORIES include VARIANTS REAL=float,double DEFINITIONS "SCALE=(1 + 1)"
  OPTIONS -Wall)
add_opencl_kernels(second SOURCES other.cl DEFINITIONS VALUE=3)
