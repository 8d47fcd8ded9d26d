oclc_add_library(system SOURCES files.cpp scratch.cpp USES oclc::llvm)
