#include "scheduler/plan.hpp"

#include <algorithm>

namespace oclc::scheduler {
namespace {

/// Replaces each job with one copy for each choice. With no choices the jobs stay.
template <typename Choice, typename Apply>
void multiply(std::vector<Job>& jobs, const std::vector<Choice>& choices, Apply apply) {
  if (choices.empty()) return;
  std::vector<Job> product;
  for (const Job& job : jobs)
    for (const Choice& choice : choices) apply(product.emplace_back(job), choice);
  jobs = std::move(product);
}

}  // namespace

size_t countJobs(const Plan& plan) {
  size_t count = std::max<size_t>(plan.targets.size(), 1) * std::max<size_t>(plan.profiles.size(), 1);
  for (const bundle::VariantAxis& axis : plan.variants)
    count = std::min(count * axis.values.size(), maxJobsInPlan + 1);
  return count;
}

std::vector<Job> expand(const Plan& plan) {
  std::vector<Job> jobs{plan.common};
  for (const bundle::VariantAxis& axis : plan.variants)
    multiply(jobs, axis.values, [&](Job& job, const std::string& value) {
      job.variant.push_back({axis.name, value});
    });
  multiply(jobs, plan.profiles, [](Job& job, const Profile& profile) { job.profile = profile; });
  multiply(jobs, plan.targets, [](Job& job, const TargetName& target) { job.target = target; });
  return jobs;
}

}  // namespace oclc::scheduler
