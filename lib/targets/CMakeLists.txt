oclc_add_library(pass_runner SOURCES pass_runner.cpp USES oclc_job oclc::llvm)
oclc_add_library(source SOURCES source/source.cpp USES oclc_analysis oclc_job)
oclc_add_library(device_dialect SOURCES device_dialect.cpp USES oclc_amd oclc_nvidia)
add_subdirectory(amd)
add_subdirectory(common)
add_subdirectory(device)
add_subdirectory(intel)
add_subdirectory(native)
add_subdirectory(nvidia)
add_subdirectory(spirv)

oclc_add_library(targets
  SOURCES architectures.cpp create.cpp
  USES
    oclc_amd
    oclc_device_dialect
    oclc_device_target
    oclc_intel
    oclc_nvidia
    oclc_source
    oclc_spirv)
