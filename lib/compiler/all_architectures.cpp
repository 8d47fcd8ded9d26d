#include "compiler/all_architectures.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "base/assert.hpp"
#include "bundle/artifact_kinds.hpp"
#include "job/warnings.hpp"
#include "targets/architectures.hpp"

namespace oclc::compiler {
namespace {

/// Each line of a batch has a plan, and the tools are asked once.
const std::vector<std::string>& architecturesFor(const Job& job) {
  static std::map<std::tuple<std::string, std::string, std::string>, std::vector<std::string>> known;
  auto [entry, isNew] = known.try_emplace({job.target.text, job.options.cudaPath, job.options.rocmPath});
  if (Diagnostics leftToTheJob; isNew) entry->second = targets::allArchitectures(job, leftToTheJob);
  return entry->second;
}

std::string prefixOf(const TargetName& target) { return bundle::infoOf(target.kind).name + std::string(":"); }

}  // namespace

void expandAllArchitectures(Plan& plan) {
  std::vector<TargetName> expanded;
  for (size_t place = 0; place < plan.targets.size(); ++place) {
    const TargetName& target = plan.targets[place];
    std::vector<std::string> names;
    if (targets::namesAll(target)) names = architecturesFor(jobOf(plan, place));
    if (names.empty()) expanded.push_back(target);
    for (const std::string& name : names) {
      const std::string text = prefixOf(target) + name;
      auto isSame = [&](const TargetName& named) { return named.text == text; };
      if (std::any_of(plan.targets.begin(), plan.targets.end(), isSame)) continue;
      expanded.push_back(*parseTargetName(text));
      plan.optionalTargets.insert(text);
    }
  }
  plan.targets = std::move(expanded);
}

bool namesAllArchitectures(const Plan& plan) {
  return !plan.optionalTargets.empty() ||
         std::any_of(plan.targets.begin(), plan.targets.end(), targets::namesAll);
}

bool maySkip(const Plan& plan, const Job& job, const Result& result) {
  return result.status == Status::BadInput && plan.optionalTargets.count(job.target.text) != 0;
}

Result skipped(const Job& job, Result failed) {
  auto error = std::find_if(failed.diagnostics.begin(), failed.diagnostics.end(),
                            [](const Diagnostic& each) { return each.severity == Severity::Error; });
  OCLC_ASSERT(error != failed.diagnostics.end());
  Diagnostics diagnostics(job.options.warningOptions);
  const std::string message = "'" + prefixOf(job.target) + "all' skips an architecture: " + error->message;
  if (Diagnostic* warning = diagnostics.warn(warnings::skippedArchitecture, error->location, message)) {
    warning->sourceLine = error->sourceLine;
    warning->ranges = error->ranges;
    warning->includeStack = error->includeStack;
    warning->notes = error->notes;
  }
  Result result{diagnostics.status()};
  result.dependencies = std::move(failed.dependencies);
  result.diagnostics = std::move(diagnostics.all());
  return result;
}

bool isSkipped(const Plan& plan, const Job& job, const Result& result) {
  return result.status == Status::Done && result.bytes.empty() &&
         plan.optionalTargets.count(job.target.text) != 0;
}

}  // namespace oclc::compiler
