oclc_add_library(analysis
  SOURCES
    checks.cpp
    divergent_barriers.cpp
    features.cpp
    intel_built_ins.cpp
    kernel_bodies.cpp
    linking.cpp
    profile_checks.cpp
    reflection.cpp
    retype.cpp
    unit.cpp
  USES oclc_job oclc::llvm)
