#include "compiler/plan.hpp"

#include <algorithm>
#include <filesystem>

#include "base/failure.hpp"
#include "bundle/artifact_kinds.hpp"

namespace oclc::compiler {
namespace {

namespace fs = std::filesystem;
using bundle::ArtifactKind;

/// The last kind with the file's extension, or null.
const bundle::KindInfo* kindOfFile(const fs::path& path) {
  const bundle::KindInfo* found = nullptr;
  for (const bundle::KindInfo& info : bundle::artifactKinds)
    if (path.extension() == info.extension) found = &info;
  return found;
}

}  // namespace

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

void checkPlan(const Plan& plan) {
  if (countJobs(plan) > maxJobsInPlan)
    throw usageError("the variants, profiles and targets make more than " + std::to_string(maxJobsInPlan) +
                     " combinations");
  for (const TargetName& target : plan.targets) {
    if (plan.common.goal == Goal::Object && target.kind != bundle::ArtifactKind::Spirv)
      throw usageError("-c makes SPIR-V, and cannot serve the target '" + target.text + "'");
    if (plan.common.options.skipsUnusedFunctions && target.kind == bundle::ArtifactKind::Source)
      throw usageError(
          "-fskip-unused-functions cannot serve the target 'source', all of which a driver parses; "
          "name other targets with --target");
  }
}

void planBundle(Plan& plan) {
  Job& job = plan.common;
  if (job.goal != Goal::Program) throw usageError("neither -c nor -E makes a bundle");
  job.goal = Goal::BundleEntry;
  if (plan.targets.empty()) {
    plan.targets.push_back(*parseTargetName("spirv"));
    // A driver builds source from one text, so linked inputs and SPIR-V have none.
    if (job.inputs.size() == 1 && !isNamedAsSpirv(job.inputs.front().path))
      plan.targets.push_back(*parseTargetName("source"));
  }
  checkPlan(plan);
  job.shipsSource = std::any_of(plan.targets.begin(), plan.targets.end(),
                                [](const TargetName& target) { return target.kind == ArtifactKind::Source; });
}

void planArtifact(Plan& plan, const std::string& path) {
  if (countJobs(plan) > 1)
    throw usageError("several targets, variants or profiles need a bundle; end the output's name in .oclb");
  const bundle::KindInfo* format = plan.common.goal == Goal::Preprocessed ? nullptr : kindOfFile(path);
  if (plan.targets.empty()) {
    if (format && format->exampleTarget)
      throw usageError("a " + std::string(format->extension) + " file needs a target, such as --target " +
                       format->exampleTarget);
    plan.targets.push_back(format ? *parseTargetName(format->name) : TargetName());
  }
  const TargetName& target = plan.targets.front();
  std::string expected = bundle::infoOf(target.kind).extension;
  if (format && format->extension != std::string(bundle::binaryExtension) && format->extension != expected)
    throw usageError("the target '" + target.text + "' makes a " + expected + " file, not '" + path + "'");
  if (plan.common.goal == Goal::Object && target.kind != ArtifactKind::Spirv)
    throw usageError("-c makes SPIR-V, not '" + path + "'");
}

std::string stemOf(const Input& input) {
  return input.path == "-" ? "stdin" : fs::path(input.path).stem().string();
}

}  // namespace oclc::compiler
