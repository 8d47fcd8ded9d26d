#pragma once

#include "job/job.hpp"
#include "job/result.hpp"

namespace oclc::scheduler {

/// Does a job in this process, which bad input may end. With no folder there is no cache.
Result compileJob(const Job& job, const std::string& cacheFolder);

}  // namespace oclc::scheduler
