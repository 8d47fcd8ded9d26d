oclc_add_library(run
  SOURCES arguments.cpp elements.cpp render.cpp sizes.cpp sweep.cpp
  USES oclc_device oclc_inspect oclc::llvm)
