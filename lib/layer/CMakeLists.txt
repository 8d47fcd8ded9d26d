# oclc_add_runtime_library(NAME FOLDER SOURCES file... EXPORTS map USES target...) adds a library that is loaded
# into applications. It brings its own C++ library, for theirs may be older.
function(oclc_add_runtime_library name folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "EXPORTS" "SOURCES;USES")
  add_library(${name} SHARED ${arg_SOURCES})
  target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/lib")
  target_include_directories(${name} SYSTEM PRIVATE ${OpenCL_INCLUDE_DIRS})
  target_compile_definitions(${name} PRIVATE CL_TARGET_OPENCL_VERSION=300)
  target_link_libraries(${name} PRIVATE ${arg_USES} ${CMAKE_DL_LIBS})
  target_link_options(${name} PRIVATE -static-libstdc++ -static-libgcc
    "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/${arg_EXPORTS}" "LINKER:--gc-sections,--as-needed,-z,defs,-z,nodelete")
  set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/${folder}>"
    LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${arg_EXPORTS}")
  if(OCLC_INSTALL)
    install(TARGETS ${name} LIBRARY DESTINATION "${folder}" COMPONENT compiler)
  endif()
endfunction()

find_package(OpenCL REQUIRED)

oclc_add_runtime_library(oclc-layer lib/oclc
  SOURCES additions.cpp baked.cpp compiler_process.cpp dispatch.cpp il_programs.cpp impersonation.cpp layer.cpp
    on_demand.cpp recorder.cpp request.cpp served_builds.cpp served_kernels.cpp served_programs.cpp served_queries.cpp
    storing.cpp tally.cpp
  EXPORTS layer.map
  USES oclc_loader oclc_recording)

# The front has each function of the dispatch table, but for those of Windows.
find_file(OCLC_ICD_HEADER CL/cl_icd.h HINTS ${OpenCL_INCLUDE_DIRS} REQUIRED)
file(READ "${OCLC_ICD_HEADER}" table)
string(REGEX REPLACE ".*struct _cl_icd_dispatch *{" "" table "${table}")
string(REGEX MATCHALL "cl[A-Z][A-Za-z0-9]+;" functions "${table}")
list(FILTER functions EXCLUDE REGEX "^$|D3D|DX9")
list(APPEND functions clGetKernelSuggestedLocalWorkSize)
list(REMOVE_DUPLICATES functions)
list(TRANSFORM functions REPLACE ".+" "OCLC_FUNCTION(\\0)\n")
list(JOIN functions "" functions)
file(CONFIGURE OUTPUT front_functions.inc CONTENT "@functions@" @ONLY)

oclc_add_runtime_library(oclc-front lib/oclc/front SOURCES front.cpp EXPORTS front.map)
target_include_directories(oclc-front PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
set_target_properties(oclc-front PROPERTIES OUTPUT_NAME OpenCL SOVERSION 1)
