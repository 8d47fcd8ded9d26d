cmake_minimum_required(VERSION 3.21)
project(builds LANGUAGES CXX)
find_package(oclc REQUIRED)

add_opencl_kernels(kernels
  SOURCES fill.cl
  TARGETS ptx:sm_70 spirv source
  VARIANTS NEGATE
  FOR_TARGET ptx -DBASE=100 -cl-nv-maxrregcount=32
  OUTPUT_DIRECTORY kept
  CHECK
  FOR fill.cl CONFIGS "" "-DVALUE=long -DFACTOR=3")
enable_testing()

add_executable(program program.cpp)
target_link_libraries(program PRIVATE kernels)
