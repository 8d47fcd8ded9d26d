cmake_minimum_required(VERSION 3.21)
project(keywords LANGUAGES C)
find_package(oclc REQUIRED)

add_custom_command(OUTPUT made.cl made.h
  COMMAND "${CMAKE_COMMAND}" -E copy "${PROJECT_SOURCE_DIR}/made.cl.in" made.cl
  COMMAND "${CMAKE_COMMAND}" -E touch made.h
  VERBATIM)

add_opencl_kernels(all-keywords
  SOURCES every.cl made.cl
  BUNDLES "${PREBUILT}"
  NAMESPACE app::kernels
  TARGETS spirv "$<$<CONFIG:Debug>:source;spirv32>" "$<$<CONFIG:Release>:nonsense>"
  STANDARD CL2.0
  INCLUDE_DIRECTORIES include "$<$<CONFIG:Release>:/nowhere>"
  DEFINITIONS "LARGER(a,b)=((a)>(b)?(a):(b))" "TEXT=\"a b\"" BARE "$<$<CONFIG:Debug>:ONE=1;TWO=2>"
  OPTIONS -cl-fast-relaxed-math -Werror
  OUTPUT_DIRECTORY kept
  COMPRESS
  FOR every.cl VARIANTS REAL=float,double SPEC_CONSTANTS STEPS:uint=8
  FOR made.cl STANDARD CL1.2 TARGETS spirv PROFILES "${PROFILE}" DEPENDS made.h)

add_opencl_kernels(optional SOURCES plain.cl TARGETS source OPTIONAL_TARGETS spirv:1.2 device
  OUTPUT_DIRECTORY kept PORTABLE)

# The kernels reach the program through a shared library, with link-time optimization.
add_library(shared SHARED shared.c)
target_link_libraries(shared PRIVATE all-keywords optional)
add_executable(program program.c)
target_link_libraries(program PRIVATE shared)
set_target_properties(all-keywords shared program PROPERTIES INTERPROCEDURAL_OPTIMIZATION ON)
