oclc_add_library(bounds
  SOURCES accesses.cpp flatten.cpp instrument.cpp map.cpp origins.cpp pointer_holders.cpp
  USES oclc_analysis oclc_job oclc::llvm)
