oclc_add_library(report
  SOURCES text.cpp
  USES oclc_job oclc::llvm)
