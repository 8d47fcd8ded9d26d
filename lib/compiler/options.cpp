#include "compiler/options.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

#include <set>

#include "bundle/artifact_kinds.hpp"
#include "bundle/target_rules.hpp"
#include "bundle/text.hpp"
#include "compiler/all_architectures.hpp"
#include "compiler/tuned_plan.hpp"
#include "job/profile_file.hpp"

namespace oclc::compiler {
namespace {

bundle::VariantAxis parseVariant(const Option& option) {
  auto [name, list] = llvm::StringRef(option.value).split('=');
  checkMacro(option, name);
  if (name == option.value) return {name.str()};
  if (list.empty())
    throw usageError("'--variant " + option.value + "' lists no values; write NAME=a,b, or NAME alone");
  bundle::VariantAxis axis{name.str(), splitValues(list)};
  if (std::set(axis.values.begin(), axis.values.end()).size() != axis.values.size())
    throw usageError("'--variant " + option.value + "' repeats a value");
  return axis;
}

TargetName parseTarget(const std::string& text) {
  if (auto target = parseTargetName(text)) return *target;
  std::string names;
  for (const bundle::KindInfo& info : bundle::artifactKinds)
    if (info.kind != bundle::ArtifactKind::Source)
      names.append(names.empty() ? "" : ", ").append(info.name) +=
          info.kind == bundle::ArtifactKind::Spirv ? ", spirv32" : "";
  throw usageError("unknown target '" + text + "'; the targets are " + names + " and source");
}

void addProfile(const std::string& argument, std::vector<Profile>& profiles) {
  Profile profile = loadProfile(argument);
  for (const Profile& known : profiles) {
    if (known.name != profile.name) continue;
    if (profileDocument(known.device) == profileDocument(profile.device)) return;
    throw usageError("the profiles '" + known.argument + "' and '" + argument +
                     "' have one name; rename a file");
  }
  profiles.push_back(std::move(profile));
}

void addConfig(const Option& config, std::vector<AddedOptions>& configs) {
  for (const Option& option : config.inner)
    if (!isDriverOption(option))
      throw usageError("--config takes defines and the options of clBuildProgram; give '" + option.name +
                       "' outside it");
  AddedOptions added{config.inner, settingsOf(config.inner)};
  auto isSame = [&](const AddedOptions& known) {
    return describe(known.settings) == describe(added.settings);
  };
  if (llvm::none_of(configs, isSame)) configs.push_back(std::move(added));
}

TargetOptions parseTargetOptions(const Option& rule) {
  std::string family = rule.value.substr(0, rule.value.find(':'));
  auto isMatched = [&](const bundle::KindInfo& info) { return bundle::matchesTarget(family, info.name); };
  if (llvm::none_of(bundle::artifactKinds, isMatched) && !bundle::matchesTarget(family, "spirv32"))
    throw usageError(
        "'--for " + rule.value +
        "' can match no target; write a pattern such as 'amd:*', or '*:sm_*' for all of NVIDIA's");
  for (const Option& option : rule.inner)
    if (Options unused; !applyOption(option, unused))
      throw usageError("'" + option.name + "' is for all targets; give it outside --for");
  // A loader matches the pattern with the targets of artifacts, and none of those is named "all".
  std::string pattern = rule.value == family + ":all" && family != "device" ? family + ":*" : rule.value;
  return {pattern, {rule.inner, settingsOf(rule.inner)}};
}

void apply(const Option& option, Plan& plan) {
  auto isSameTarget = [&](const TargetName& known) { return known.text == option.value; };
  if (option.name == "--variant")
    plan.variants.push_back(parseVariant(option));
  else if (option.name == "--config")
    addConfig(option, plan.configs);
  else if (option.name == "--for")
    plan.targetOptions.push_back(parseTargetOptions(option));
  else if (option.name == "--profile")
    addProfile(option.value, plan.profiles);
  else if (option.name != "--target")
    applyOption(option, plan.common.options);
  else if (llvm::none_of(plan.targets, isSameTarget))
    plan.targets.push_back(parseTarget(option.value));
}

void checkMacrosAreDistinct(const Plan& plan) {
  std::set<std::string> names;
  for (const bundle::Define& define : plan.common.options.defines) names.insert(define.name);
  for (const AddedOptions& config : plan.configs)
    for (const bundle::Define& define : config.settings.defines) names.insert(define.name);
  for (const TargetOptions& rule : plan.targetOptions)
    for (const bundle::Define& define : rule.added.settings.defines) names.insert(define.name);
  auto claim = [&](const std::string& name) {
    if (!names.insert(name).second)
      throw usageError("'" + name + "' is given more than once among -D, --variant" +
                       (bundle::findDefine(plan.pinned, name) ? ", --tuning" : "") + " and --spec");
  };
  for (const auto& axis : plan.variants) claim(axis.name);
  for (const auto& constant : plan.common.options.specConstants) claim(constant.name);
}

}  // namespace

Plan planOf(std::vector<Input> inputs, const std::vector<Option>& options, Goal goal,
            Combinations combinations) {
  Plan plan;
  Job& job = plan.common;
  job.inputs = std::move(inputs);
  job.goal = goal;
  if (llvm::any_of(job.inputs, [](const Input& input) { return bundle::endsWith(input.path, ".clcpp"); }))
    job.options.standard = "CLC++1.0";
  for (const Option& option : options) apply(option, plan);
  job.targetIsDefault = plan.targets.empty();
  // As for any option with one value, the last holds.
  for (const Option& option : llvm::reverse(options))
    if (option.name == "--tuning") {
      applyTuning(parseTuning(option.contents, option.value), option.value, plan);
      break;
    }
  checkMacrosAreDistinct(plan);
  expandAllArchitectures(plan);
  combinations == Combinations::All ? checkPlan(plan) : checkTargets(plan);
  return plan;
}

}  // namespace oclc::compiler
