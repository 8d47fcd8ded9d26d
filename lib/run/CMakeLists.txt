oclc_add_library(run
  SOURCES arguments.cpp bench.cpp bounds_log.cpp candidate.cpp comparison.cpp elements.cpp expression.cpp journal.cpp
    npy.cpp render.cpp sizes.cpp space.cpp sweep.cpp trial.cpp
  USES oclc_bounds oclc_device oclc_inspect oclc::llvm)
