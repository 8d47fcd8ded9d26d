#include "scheduler/result_queue.hpp"

#include "compiler/all_architectures.hpp"

namespace oclc::scheduler {

void ResultQueue::add(Result result) {
  if (added_ == endOfTargets_) {
    endOfTargets_ = jobs_.endOfTargets(added_);
    builtKinds_.clear();
  }
  const Held& last = held_.emplace_back(Held{added_, jobs_[added_], std::move(result)});
  if (last.result.status == Status::Done || jobs_.planOf(added_).isBuiltForKind)
    builtKinds_.insert(last.job.target.kind);
  ++added_;

  for (; !held_.empty(); held_.pop_front()) {
    Held& next = held_.front();
    if (compiler::maySkip(jobs_.planOf(next.index), next.job, next.result)) {
      if (builtKinds_.count(next.job.target.kind) != 0)
        next.result = compiler::skipped(next.job, std::move(next.result));
      else if (added_ < endOfTargets_)
        return;
    }
    handle_(next.index, next.job, std::move(next.result));
  }
}

}  // namespace oclc::scheduler
