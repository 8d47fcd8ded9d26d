cmake_minimum_required(VERSION 3.21)
project(check LANGUAGES C)
find_package(oclc REQUIRED)
enable_testing()

add_opencl_kernels(kernels SOURCES ../keywords/plain.cl precise.cl DEFINITIONS REAL=double
  CHECK_PROFILES opencl-1.2 CHECK_REPORTS sarif junit)
