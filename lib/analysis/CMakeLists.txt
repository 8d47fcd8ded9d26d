oclc_add_library(analysis
  SOURCES
    checks.cpp
    features.cpp
    linking.cpp
    reflection.cpp
    retype.cpp
    unit.cpp
  USES oclc_job oclc::llvm)
