#pragma once

#include <functional>
#include <string>

#include "job/result.hpp"
#include "scheduler/job_list.hpp"

namespace oclc::scheduler {

struct Settings {
  unsigned workers = 1;
  std::string cacheFolder;  ///< Empty for no cache.
  unsigned cacheSizeMib = 1024;
};

using ResultHandler = std::function<void(size_t index, const Job& job, Result result)>;

/// Runs the jobs in worker processes, and hands over each result in the jobs' order. A job that crashes or
/// passes a limit fails alone, with Status::Crash. That of an optional target may be compiler::skipped.
void run(const JobList& jobs, const Settings& settings, const ResultHandler& handle);

}  // namespace oclc::scheduler
