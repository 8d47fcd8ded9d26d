oclc_add_library(scheduler
  SOURCES cache.cpp job_list.cpp portable_paths.cpp result_queue.cpp scheduler.cpp worker.cpp
  USES oclc_compiler oclc_system)
