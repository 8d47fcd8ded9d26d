oclc_add_library(native
  SOURCES diagnostics.cpp libraries.cpp machine.cpp
  USES oclc_analysis oclc_job oclc::llvm)

oclc_add_library(driver_log SOURCES ../driver_log.cpp USES oclc_job oclc::llvm)
