cmake_minimum_required(VERSION 3.21)
project(rebuild LANGUAGES CXX)
find_package(oclc 1.0 REQUIRED)

add_opencl_kernels(kernels SOURCES one.cl two.cl INCLUDE_DIRECTORIES "my headers" DEFINITIONS "CONFIG=in_$<CONFIG>"
  FOR one.cl DEFINITIONS ${EXTRA})
add_executable(dump dump.cpp)
target_link_libraries(dump PRIVATE kernels)
set_target_properties(dump PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>/$<CONFIG>")
