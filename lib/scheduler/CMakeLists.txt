oclc_add_library(scheduler
  SOURCES cache.cpp compilation.cpp compile_job.cpp job_list.cpp plan.cpp portable_paths.cpp scheduler.cpp worker.cpp
  USES oclc_analysis oclc_frontend oclc_targets)
