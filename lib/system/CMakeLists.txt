oclc_add_library(system
  SOURCES application.cpp child_process.cpp coprocess.cpp files.cpp memory.cpp programs.cpp scratch.cpp
  USES oclc::llvm)
