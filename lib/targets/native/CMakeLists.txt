oclc_add_library(native
  SOURCES address_spaces.cpp diagnostics.cpp elf.cpp library.cpp linking.cpp machine.cpp mangling.cpp passes.cpp
    retarget.cpp
  USES oclc_common_passes oclc_job oclc_system oclc::llvm)

oclc_add_library(driver_log SOURCES ../driver_log.cpp USES oclc_job oclc::llvm)
