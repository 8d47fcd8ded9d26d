oclc_add_library(intel
  SOURCES intel.cpp macro_probe.cpp ocloc.cpp zebin.cpp
  USES oclc_driver_log oclc_native oclc_spirv oclc_system oclc::llvm)
