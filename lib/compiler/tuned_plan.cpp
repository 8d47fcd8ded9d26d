#include "compiler/tuned_plan.hpp"

#include <llvm/ADT/STLExtras.h>

#include "base/failure.hpp"
#include "bundle/text.hpp"
#include "bundle/tuning.hpp"
#include "bundle/variants.hpp"
#include "bundle/vendor.hpp"

namespace oclc::compiler {
namespace {

using bundle::Define;
using bundle::Tuning;

std::string entryName(const Tuning& tuning) { return "'" + nameOf(tuning) + "'"; }

/// A program is built once for all its kernels, so their entries for one device become one.
void addEntry(const TunedKernel& entry, std::vector<Tuning>& tunings) {
  auto same = llvm::find_if(tunings, [&](const Tuning& known) {
    return std::tie(known.device, known.type, known.architecture, known.vendor) ==
           std::tie(entry.device, entry.type, entry.architecture, entry.vendor);
  });
  Tuning& tuning =
      same != tunings.end()
          ? *same
          : tunings.emplace_back(Tuning{entry.device, entry.type, entry.architecture, entry.vendor});
  if (llvm::any_of(tuning.localSizes, [&](const auto& local) { return local.kernel == entry.kernel; }))
    throw usageError("the kernel '" + entry.kernel + "' has two entries for " + entryName(tuning));
  for (const Define& define : entry.variant) {
    checkMacro({"--variant", define.name}, define.name);
    const Define* known = bundle::findDefine(tuning.variant, define.name);
    if (known && known->value != define.value)
      throw usageError("on " + entryName(tuning) + ", the kernel '" + entry.kernel + "' has " +
                       describe(define) + " and another has " + describe(*known) +
                       "; tune it again with the macro given by -D");
    if (!known) tuning.variant.push_back(define);
  }
  tuning.localSizes.push_back({entry.kernel, {entry.local.begin(), entry.local.end()}});
}

/// For a macro that is no --variant. A -D of it becomes the axis's first value.
bundle::VariantAxis axisFromEntries(const std::string& name, Plan& plan) {
  std::vector<Define> uses;
  std::vector<Define>& defines = plan.common.options.defines;
  if (const Define* given = bundle::findDefine(defines, name)) uses.push_back(*given);
  llvm::erase_if(defines, [&](const Define& define) { return define.name == name; });
  for (const Tuning& tuning : plan.tunings)
    if (const Define* tuned = bundle::findDefine(tuning.variant, name)) uses.push_back(*tuned);
  bundle::VariantAxis axis{name};
  if (llvm::any_of(uses, [](const Define& use) { return !use.value; })) {
    if (uses.front().value)
      throw usageError("'" + name + "' is undefined in an entry, and so by default; give --variant " + name);
    return axis;
  }
  for (const Define& use : uses)
    if (!bundle::contains(axis.values, *use.value)) axis.values.push_back(*use.value);
  return axis;
}

void pinTunedMacros(Plan& plan) {
  for (const Tuning& tuning : plan.tunings)
    for (const Define& define : tuning.variant) {
      auto known = llvm::find_if(plan.variants, [&](const auto& axis) { return axis.name == define.name; });
      const bundle::VariantAxis& axis = known != plan.variants.end()
                                            ? *known
                                            : plan.variants.emplace_back(axisFromEntries(define.name, plan));
      const std::vector<Define> choices = choicesOf(axis);
      if (llvm::none_of(choices, [&](const Define& choice) { return choice.value == define.value; }))
        throw usageError("the entry for " + entryName(tuning) + " has " + describe(define) +
                         ", which --variant " + describe(axis) + " lacks");
      bundle::put(plan.pinned, choices.front());
    }
  for (Tuning& tuning : plan.tunings) {
    std::vector<Define> whole = plan.pinned;
    for (const Define& define : tuning.variant) bundle::put(whole, define);
    tuning.variant = std::move(whole);
  }
}

/// An entry without a vendor, as one may write it for an architecture, is built for every target.
bool mayServe(const Tuning& tuning, const TargetName& target) {
  using bundle::startsWith;
  using bundle::Vendor;
  const Vendor vendor = bundle::vendorOf(target.kind);
  if (vendor == Vendor::None || tuning.vendor.empty()) return true;
  if (!tuning.type.empty() && tuning.type != "gpu") return false;
  return startsWith(tuning.vendor, vendor == Vendor::Nvidia  ? "NVIDIA"
                                   : vendor == Vendor::Intel ? "Intel"
                                                             : "Advanced Micro Devices");
}

}  // namespace

void applyTuning(const std::vector<TunedKernel>& entries, const std::string& path, Plan& plan) try {
  for (const TunedKernel& entry : entries)
    if (entry.program == stemOf(plan.common.inputs.front())) addEntry(entry, plan.tunings);
  pinTunedMacros(plan);
} catch (const Failure& failure) {
  throw usageError("in '" + path + "': " + failure.what());
}

std::vector<Plan> tunedPlansOf(const Plan& plan) {
  std::vector<Plan> parts;
  std::set<std::string> built{describe(plan.pinned)};
  for (const Tuning& first : plan.tunings) {
    const std::string variant = describe(first.variant);
    if (!built.insert(variant).second) continue;
    auto noEntry = [&](auto serves) {
      return llvm::none_of(plan.tunings, [&](const Tuning& each) {
        return describe(each.variant) == variant && serves(each);
      });
    };
    Plan part = plan;
    part.pinned = first.variant;
    llvm::erase_if(part.targets, [&](const TargetName& target) {
      return noEntry([&](const Tuning& tuning) { return mayServe(tuning, target); });
    });
    llvm::erase_if(part.profiles, [&](const Profile& profile) {
      return noEntry(
          [&](const Tuning& tuning) { return kinshipOf(tuning, profile.device) != bundle::Kinship::None; });
    });
    if (!part.targets.empty() && part.profiles.empty() == plan.profiles.empty())
      parts.push_back(std::move(part));
  }
  return parts;
}

}  // namespace oclc::compiler
