oclc_add_library(common_passes
  SOURCES aggregates.cpp booleans.cpp memory_intrinsics.cpp wide_arithmetic.cpp
  USES oclc_analysis oclc_pass_runner oclc::llvm)
