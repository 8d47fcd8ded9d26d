#include "targets/intel/intel.hpp"

#include <map>

#include "targets/intel/ocloc.hpp"
#include "targets/intel/zebin.hpp"
#include "targets/native/elf.hpp"
#include "targets/spirv/spirv.hpp"

namespace oclc::targets::intel {
namespace {

/// The newest that every ocloc with zebin reads.
constexpr unsigned spirvVersion = 140;

struct Architecture {
  std::vector<std::string> deviceMacros;
  std::string ipVersion;
};

/// Asking ocloc takes as long as a small compile, so a process asks once.
const Architecture* architectureNamed(const std::string& name, const Ocloc& ocloc, Log& log) {
  static std::map<std::string, Architecture> known;
  if (auto found = known.find(name); found != known.end()) return &found->second;
  auto macros = ocloc.definedMacros(name, portableDialect().deviceMacros, log);
  return macros ? &(known[name] = {std::move(*macros), ocloc.ipVersion(name)}) : nullptr;
}

/// SPIR-V does not say that OpenCL C 1.x has equal work-groups.
std::vector<std::string> optionsForSpirv(Options options) {
  constexpr const char* uniform = "-cl-uniform-work-group-size";
  if (options.languageVersion() < 200 && !options.has(uniform)) options.languageOptions.emplace_back(uniform);
  options.standard = options.standardForClang();
  return driverOptions(options);
}

class Intel : public Target {
 public:
  Intel(const Job& job, Ocloc ocloc, const Architecture& architecture)
      : job_(job), ocloc_(std::move(ocloc)), architecture_(architecture) {}

  Dialect dialect() const override {
    Dialect dialect = portableDialect();
    dialect.deviceMacros = architecture_.deviceMacros;
    return dialect;
  }

  void build(analysis::Unit& unit, Result& result, Log& log) override {
    if (result.artifact.reflection.kernels.empty()) {
      log.error("missing-kernel", {job_.inputs.front().path},
                "ocloc makes no binary of a program without a kernel");
      return;
    }
    std::optional<std::string> module = spirv::write(unit, job_, spirvVersion, log);
    if (module) ocloc_.compile(*module, job_.target.argument, optionsForSpirv(job_.options), result, log);
    if (log.failed()) return;

    bundle::Artifact built = describe(result.bytes);
    bundle::Artifact& artifact = result.artifact;
    if (const bundle::Kernel* missing = native::takeResources(artifact.reflection, built.reflection))
      log.error("driver-error", {},
                "ocloc reported success, but left out the kernel '" + missing->name + "'");
    artifact.architecture = job_.target.argument;
    artifact.addressBits = built.addressBits;
    if (!architecture_.ipVersion.empty())
      artifact.properties.push_back({"ipVersion", architecture_.ipVersion});
  }

 private:
  const Job& job_;
  Ocloc ocloc_;
  const Architecture& architecture_;
};

}  // namespace

std::unique_ptr<Target> createTarget(const Job& job, Log& log) {
  std::optional<Ocloc> ocloc = Ocloc::find(log);
  const Architecture* architecture = ocloc ? architectureNamed(job.target.argument, *ocloc, log) : nullptr;
  return architecture ? std::make_unique<Intel>(job, std::move(*ocloc), *architecture) : nullptr;
}

}  // namespace oclc::targets::intel
