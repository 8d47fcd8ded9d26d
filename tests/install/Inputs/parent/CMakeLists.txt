# The vector-add example, with oclc as a part of it: fetched from OCLC_URL, or added from OCLC_FOLDER.
cmake_minimum_required(VERSION 3.21)
project(parent LANGUAGES CXX)
enable_testing()

if(OCLC_URL)
  include(FetchContent)
  FetchContent_Declare(oclc GIT_REPOSITORY "${OCLC_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(oclc)
else()
  add_subdirectory("${OCLC_FOLDER}" oclc)
endif()

add_opencl_kernels(kernels SOURCES vector_add.cl)
add_executable(vector-add main.cpp)
target_link_libraries(vector-add PRIVATE kernels)

get_directory_property(options COMPILE_OPTIONS)
get_directory_property(definitions COMPILE_DEFINITIONS)
if(options OR definitions OR CMAKE_BUILD_TYPE OR DEFINED CMAKE_CXX_STANDARD OR CMAKE_EXPORT_COMPILE_COMMANDS)
  message(FATAL_ERROR "oclc changed its parent's settings")
endif()
