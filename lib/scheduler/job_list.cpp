#include "scheduler/job_list.hpp"

#include <algorithm>

namespace oclc::scheduler {

void JobList::add(const compiler::Plan& plan) {
  entries_.push_back({size_, &plan});
  size_ += compiler::countJobs(plan);
}

const JobList::Entry& JobList::entryOf(size_t index) const {
  auto isReached = [&](const Entry& entry) { return entry.firstJob <= index; };
  return *std::prev(std::partition_point(entries_.begin(), entries_.end(), isReached));
}

Job JobList::operator[](size_t index) const {
  const Entry& entry = entryOf(index);
  return compiler::jobOf(*entry.plan, index - entry.firstJob);
}

std::optional<JobList::Pair> JobList::pairOf(size_t index) const {
  const Entry& entry = entryOf(index);
  const Job& job = entry.plan->common;
  const std::vector<TargetName>& targets = entry.plan->targets;
  if (job.goal != Goal::BundleEntry || job.inputs.size() != 1 || !job.options.specConstants.empty())
    return std::nullopt;
  auto spirv = std::find_if(targets.begin(), targets.end(), [](const TargetName& target) {
    return target.kind == bundle::ArtifactKind::Spirv && target.addressBits == 64;
  });
  auto source = std::find_if(targets.begin(), targets.end(),
                             [](const TargetName& target) { return target.text == "source"; });
  if (spirv == targets.end() || source == targets.end()) return std::nullopt;
  size_t first = index - (index - entry.firstJob) % targets.size();
  Pair pair{first + (spirv - targets.begin()), first + (source - targets.begin())};
  return index == pair.spirv || index == pair.source ? std::optional(pair) : std::nullopt;
}

}  // namespace oclc::scheduler
