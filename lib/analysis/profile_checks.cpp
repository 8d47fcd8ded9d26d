#include "analysis/profile_checks.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/MathExtras.h>
#include <llvm/Support/Regex.h>

#include "analysis/address_spaces.hpp"
#include "analysis/program.hpp"
#include "analysis/reflection.hpp"
#include "analysis/unit.hpp"
#include "bundle/text.hpp"

namespace oclc::analysis {
namespace {

using bundle::Access;
using bundle::ArgumentKind;

class KernelCheck {
 public:
  KernelCheck(const Profile& profile, llvm::Function& function, const bundle::Kernel& kernel,
              Diagnostics& diagnostics)
      : profile_(profile),
        device_(profile.device),
        function_(function),
        kernel_(kernel),
        diagnostics_(diagnostics) {}

  void run() {
    checkMemory(
        "local", kernel_.localMemory, device_.localMemorySize,
        [](const llvm::GlobalVariable& variable) { return variable.getAddressSpace() == localSpace; });
    checkMemory("constant", kernel_.constantMemory, device_.constantBufferSize,
                [](const llvm::GlobalVariable& variable) {
                  return variable.isConstant() && !variable.hasPrivateLinkage();
                });
    checkArguments();
    checkWorkGroup();
  }

 private:
  /// Returns null where the need is within the limit.
  Diagnostic* limit(const std::string& rule, uint64_t need, const std::string& unit, uint64_t most) {
    if (need <= most) return nullptr;
    return &diagnostics_.error("profile-" + rule, locationOf(function_),
                               "kernel '" + kernel_.name + "' needs " + std::to_string(need) + " " + unit +
                                   ", and " + named(profile_) + " has " + std::to_string(most));
  }

  /// The error stands at the largest variable, which is the one to shrink.
  void checkMemory(const std::string& space, uint64_t need, uint64_t most,
                   bool (*isInSpace)(const llvm::GlobalVariable&)) {
    Diagnostic* error = limit(space + "-memory", need, "bytes of " + space + " memory", most);
    if (!error) return;
    const llvm::GlobalVariable* largest = nullptr;
    uint64_t largestSize = 0;
    for (llvm::GlobalObject* symbol : reachableFrom(&function_)) {
      auto* variable = llvm::dyn_cast<llvm::GlobalVariable>(symbol);
      if (!variable || variable->isDeclaration() || !isInSpace(*variable)) continue;
      uint64_t size = function_.getParent()->getDataLayout().getTypeAllocSize(variable->getValueType());
      if (size > largestSize) std::tie(largest, largestSize) = std::pair(variable, size);
    }
    if (!largest || locationOf(*largest).line == 0) return;
    error->location = locationOf(*largest);
    if (largestSize < need) error->note("this variable takes " + std::to_string(largestSize) + " of them");
  }

  void checkArguments() {
    uint64_t pointerSize = device_.addressBits == 32 ? 4 : 8;
    uint64_t bytes = 0;
    uint64_t constants = 0;
    uint64_t samplers = 0;
    uint64_t readImages = 0;
    uint64_t writtenImages = 0;
    for (const bundle::Argument& argument : kernel_.arguments) {
      bool isValue = argument.kind == ArgumentKind::Scalar || argument.kind == ArgumentKind::Vector ||
                     argument.kind == ArgumentKind::Struct;
      bytes += isValue ? argument.size : pointerSize;
      constants += argument.addressSpace == bundle::AddressSpace::Constant;
      samplers += argument.kind == ArgumentKind::Sampler;
      if (argument.kind == ArgumentKind::Image)
        ++(argument.access == Access::ReadOnly ? readImages : writtenImages);
    }
    limit("argument-size", bytes, "bytes of arguments", device_.parameterSize);
    limit("argument-count", constants, "constant arguments", device_.constantArguments);
    if (!device_.imageSupport) return;
    limit("argument-count", readImages, "images to read", device_.readImageArguments);
    limit("argument-count", writtenImages, "images to write", device_.writeImageArguments);
    limit("argument-count", samplers, "samplers", device_.samplers);
  }

  void checkWorkGroup() {
    uint64_t total = 1;
    for (uint64_t size : kernel_.requiredWorkGroupSize) total = llvm::SaturatingMultiply(total, size);
    if (limit("work-group-size", total, "work-items in a group", device_.workGroupSize)) return;
    for (size_t i = 0; i < 3; ++i)
      limit("work-group-size", kernel_.requiredWorkGroupSize[i],
            "work-items in dimension " + std::to_string(i) + " of a group", device_.workItemSizes[i]);
  }

  const Profile& profile_;
  const bundle::Device& device_;
  llvm::Function& function_;
  const bundle::Kernel& kernel_;
  Diagnostics& diagnostics_;
};

}  // namespace

std::string named(const Profile& profile) { return "profile '" + profile.name + "'"; }

std::string listed(std::vector<uint32_t> versions) {
  llvm::sort(versions);
  versions.erase(std::unique(versions.begin(), versions.end()), versions.end());
  return versions.empty() ? "none" : llvm::join(llvm::map_range(versions, bundle::versionText), ", ");
}

Location startOf(const Job& job) {
  const std::string& path = job.inputs.front().path;
  return {path == "-" ? "<stdin>" : path, isNamedAsSpirv(path) ? 0U : 1U};
}

void checkLanguageVersion(const Job& job, Diagnostics& diagnostics) {
  // A driver may build more standards than it lists, and a bake has what one did build.
  if (!job.profile || !job.mustFitProfile) return;
  const bundle::Device& device = job.profile->device;
  uint32_t wanted = job.options.languageVersion();
  // Up to 1.2 each version includes those before it.
  auto serves = [&](uint32_t version) { return version == wanted || (wanted <= 120 && version > wanted); };
  if (llvm::none_of(device.languageVersions, serves))
    diagnostics.error("profile-language-version", startOf(job),
                      "-cl-std=" + job.options.standard + " needs OpenCL C " + bundle::versionText(wanted) +
                          ", and " + named(*job.profile) + " has " + listed(device.languageVersions));
  else if (job.goal == Goal::SourceCheck && job.options.isCpp() &&
           !bundle::supports(device, "cl_ext_cxx_for_opencl"))
    diagnostics
        .error(
            "profile-language-version", startOf(job),
            "C++ for OpenCL as source needs cl_ext_cxx_for_opencl, which " + named(*job.profile) + " lacks")
        .note("name a --target to check what is compiled ahead of time");
}

void checkProfileLimits(const Job& job, Unit& unit, const bundle::Reflection& reflection,
                        Diagnostics& diagnostics) {
  if (!job.profile) return;
  if (!unit.spirv.empty())
    for (const FeatureUse& use : featureUses(*unit.module))
      if (!bundle::supports(job.profile->device, use.macro))
        diagnostics.error("profile-extension", use.location.line ? use.location : startOf(job),
                          "the program uses " + use.macro + ", which " + named(*job.profile) + " lacks");
  for (const bundle::Kernel& kernel : reflection.kernels)
    KernelCheck(*job.profile, *unit.module->getFunction(kernel.name), kernel, diagnostics).run();
}

void blameProfile(const Job& job, Diagnostics& diagnostics) {
  if (!job.profile) return;
  const llvm::Regex requirement("requires ((cl_|cles_|__opencl_c_)[a-z0-9_]+)");
  llvm::SmallVector<llvm::StringRef, 3> groups;
  for (Diagnostic& diagnostic : diagnostics.all()) {
    if (diagnostic.severity != Severity::Error || !requirement.match(diagnostic.message, &groups)) continue;
    std::string macro = groups[1].str();
    if (bundle::supports(job.profile->device, macro)) continue;
    diagnostic.rule = "profile-extension";
    diagnostic.note(named(*job.profile) + " lacks " + macro + "; guard this code with #ifdef " + macro);
  }
}

}  // namespace oclc::analysis
