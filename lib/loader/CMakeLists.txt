find_package(OpenCL QUIET)
if(NOT OpenCL_FOUND)
  message(FATAL_ERROR "OpenCL's headers and ICD loader were not found. On Debian, install ocl-icd-opencl-dev.")
endif()

oclc_add_library(loader SOURCES device_query.cpp instruction_set.cpp opencl.cpp USES oclc_bundle OpenCL::OpenCL)
