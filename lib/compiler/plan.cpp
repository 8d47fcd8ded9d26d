#include "compiler/plan.hpp"

#include <algorithm>
#include <filesystem>

#include "base/failure.hpp"
#include "bundle/artifact_kinds.hpp"
#include "bundle/target_rules.hpp"
#include "bundle/variants.hpp"
#include "bundle/vendor.hpp"
#include "compiler/all_architectures.hpp"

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

void addToJob(const AddedOptions& added, Job& job) {
  // Clang would warn of a second definition.
  auto isReplaced = [&](const bundle::Define& define) {
    return bundle::findDefine(added.settings.defines, define.name) != nullptr;
  };
  std::vector<bundle::Define>& defines = job.options.defines;
  defines.erase(std::remove_if(defines.begin(), defines.end(), isReplaced), defines.end());
  for (const Option& option : added.options) applyOption(option, job.options);
}

/// What the loader will give a job's artifact on the devices that the job is for.
void addTargetOptions(const Plan& plan, Job& job) {
  std::vector<std::string> targets;
  if (job.profile && bundle::vendorOf(job.target.kind) == bundle::Vendor::None)
    targets = bundle::targetsOf(job.profile->device);
  if (job.sibling) targets.push_back(job.sibling->text);
  targets.push_back(job.goal == Goal::SourceCheck ? "source" : job.target.text);
  for (const auto& [pattern, added] : plan.targetOptions) {
    if (!bundle::matchesAnyTarget(pattern, targets)) continue;
    addToJob(added, job);
    bundle::put(job.forTarget, added.settings);
  }
}

/// Source and device binaries are for any vendor's driver, and the loader chooses among the options.
void dropForeignOptions(Job& job) {
  if (job.target.kind == ArtifactKind::Source || job.target.kind == ArtifactKind::DeviceBinary) return;
  auto isForeign = [&](const std::string& option) {
    return bundle::isForeignOption(option, bundle::vendorOf(job.target.kind));
  };
  std::vector<std::string>& options = job.options.vendorOptions;
  options.erase(std::remove_if(options.begin(), options.end(), isForeign), options.end());
}

void checkIncludesAreCommon(const Plan& plan) {
  for (const TargetOptions& rule : plan.targetOptions)
    for (const Option& option : rule.added.options)
      if (option.name == "-I" || option.name == "-include")
        throw usageError("the target 'source' has the same includes on every device; give '" + option.name +
                         "' outside --for");
}

}  // namespace

size_t countJobs(const Plan& plan) {
  size_t count = 1;
  auto multiply = [&](size_t factor) {
    count = std::min(count * std::max<size_t>(factor, 1), maxJobsInPlan + 1);
  };
  for (size_t factor : {plan.targets.size(), plan.profiles.size(), plan.configs.size()}) multiply(factor);
  for (const bundle::VariantAxis& axis : plan.variants)
    if (!bundle::findDefine(plan.pinned, axis.name)) multiply(axis.values.empty() ? 2 : axis.values.size());
  return count;
}

std::optional<size_t> siblingOfSource(const Plan& plan) {
  std::optional<size_t> sibling;
  for (size_t place = 0; place < plan.targets.size(); ++place) {
    const TargetName& target = plan.targets[place];
    if (target.kind == ArtifactKind::Spirv && target.addressBits == 64) return place;
    if (target.kind != ArtifactKind::Source && !sibling) sibling = place;
  }
  return sibling;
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
  std::optional<size_t> sibling = job.target.text == "source" ? siblingOfSource(plan) : std::nullopt;
  if (sibling && plan.targets[*sibling].kind != ArtifactKind::Spirv) job.sibling = plan.targets[*sibling];
  addTargetOptions(plan, job);
  if (!plan.configs.empty()) {
    const AddedOptions& config = choose(plan.configs);
    addToJob(config, job);
    job.config = config.settings;
  }
  dropForeignOptions(job);

  job.variant.resize(plan.variants.size());
  for (size_t place = plan.variants.size(); place-- > 0;) {
    const bundle::VariantAxis& axis = plan.variants[place];
    if (const bundle::Define* pinned = bundle::findDefine(plan.pinned, axis.name))
      job.variant[place] = *pinned;
    else if (axis.values.empty())
      job.variant[place] = choose(bundle::choicesOf(axis));
    else
      job.variant[place] = {axis.name, choose(axis.values)};
    if (axis.values.size() > 1) job.variedMacros.push_back(axis.name);
  }
  return job;
}

void checkPlan(const Plan& plan) {
  if (countJobs(plan) > maxJobsInPlan)
    throw usageError("the variants, configs, profiles and targets make more than " +
                     std::to_string(maxJobsInPlan) + " combinations");
  checkTargets(plan);
}

void checkTargets(const Plan& plan) {
  for (const TargetName& target : plan.targets) {
    if (plan.common.goal == Goal::Object && target.kind != bundle::ArtifactKind::Spirv)
      throw usageError("-c makes SPIR-V, and cannot serve the target '" + target.text + "'");
    if (target.kind == bundle::ArtifactKind::Source && plan.targets.size() > 1) checkIncludesAreCommon(plan);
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
  if (!plan.tunings.empty()) throw usageError("--tuning needs a bundle; end the output's name in .oclb");
  if (plan.configs.size() > 1)
    throw usageError("several configs need a bundle; end the output's name in .oclb");
  if (countJobs(plan) > 1 || namesAllArchitectures(plan))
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
