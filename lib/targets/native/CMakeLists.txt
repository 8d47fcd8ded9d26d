oclc_add_library(native
  SOURCES diagnostics.cpp libraries.cpp machine.cpp
  USES oclc_analysis oclc_job oclc::llvm)
