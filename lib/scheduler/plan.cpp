#include "scheduler/plan.hpp"

#include <algorithm>

namespace oclc::scheduler {

size_t countJobs(const Plan& plan) {
  size_t count = std::max<size_t>(plan.targets.size(), 1) * std::max<size_t>(plan.profiles.size(), 1);
  for (const bundle::VariantAxis& axis : plan.variants)
    count = std::min(count * axis.values.size(), maxJobsInPlan + 1);
  return count;
}

Job jobOf(const Plan& plan, size_t index) {
  auto choose = [&](const auto& choices) -> const auto& {
    const auto& choice = choices[index % choices.size()];
    index /= choices.size();
    return choice;
  };
  Job job = plan.common;
  if (!plan.targets.empty()) job.target = choose(plan.targets);
  if (!plan.profiles.empty()) job.profile = choose(plan.profiles);
  job.variant.resize(plan.variants.size());
  for (size_t axis = plan.variants.size(); axis-- > 0;)
    job.variant[axis] = {plan.variants[axis].name, choose(plan.variants[axis].values)};
  return job;
}

}  // namespace oclc::scheduler
