oclc_add_library(tool SOURCES tool.cpp USES oclc_system)
oclc_add_library(source SOURCES source/source.cpp USES oclc_analysis oclc_job)
add_subdirectory(amd)
add_subdirectory(common)
add_subdirectory(device)
add_subdirectory(intel)
add_subdirectory(native)
add_subdirectory(nvidia)
add_subdirectory(spirv)

oclc_add_library(targets
  SOURCES create.cpp
  USES
    oclc_amd
    oclc_device
    oclc_intel
    oclc_nvidia
    oclc_source
    oclc_spirv
    oclc_tool)
