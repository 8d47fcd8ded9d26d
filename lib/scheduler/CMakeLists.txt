oclc_add_library(scheduler
  SOURCES compile_job.cpp plan.cpp scheduler.cpp worker.cpp
  USES oclc_analysis oclc_frontend oclc_targets)
