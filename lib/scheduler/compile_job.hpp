#pragma once

#include "job/job.hpp"
#include "job/result.hpp"

namespace oclc::scheduler {

/// Does a job in this process, which bad input may end.
Result compileJob(const Job& job);

}  // namespace oclc::scheduler
