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

size_t JobList::endOfTargets(size_t index) const {
  const Entry& entry = entryOf(index);
  const std::string& build = entry.plan->common.recordedBuild;
  const size_t targets = std::max<size_t>(entry.plan->targets.size(), 1);
  size_t end = index - (index - entry.firstJob) % targets + targets;
  // A recorded build has a plan for each target.
  while (!build.empty() && end < size_ && planOf(end).common.recordedBuild == build) ++end;
  return end;
}

std::optional<JobList::Pair> JobList::pairOf(size_t index) const {
  const Entry& entry = entryOf(index);
  const compiler::Plan& plan = *entry.plan;
  const Job& job = plan.common;
  if (job.goal != Goal::BundleEntry || job.inputs.size() != 1 || !job.options.specConstants.empty() ||
      !plan.targetOptions.empty())
    return std::nullopt;
  std::optional<size_t> sibling = compiler::siblingOfSource(plan);
  auto source = std::find_if(plan.targets.begin(), plan.targets.end(),
                             [](const TargetName& target) { return target.text == "source"; });
  if (!sibling || source == plan.targets.end()) return std::nullopt;
  // A driver gets the source with its defines in it, and 32-bit SPIR-V is not the dialect of source.
  const TargetName& leader = plan.targets[*sibling];
  if (leader.kind == bundle::ArtifactKind::DeviceBinary || leader.addressBits != 64) return std::nullopt;
  size_t first = index - (index - entry.firstJob) % plan.targets.size();
  Pair pair{first + *sibling, first + (source - plan.targets.begin())};
  return index == pair.sibling || index == pair.source ? std::optional(pair) : std::nullopt;
}

}  // namespace oclc::scheduler
