#include "targets/intel/intel.hpp"

#include "targets/intel/ocloc.hpp"
#include "targets/intel/zebin.hpp"
#include "targets/native/elf.hpp"
#include "targets/spirv/spirv.hpp"

namespace oclc::targets::intel {
namespace {

/// The newest that every ocloc with zebin reads.
constexpr unsigned spirvVersion = 140;

using Architecture = IntelArchitecture;

const Architecture* architectureOf(const Job& job, const Ocloc& ocloc, Probes& probes,
                                   Diagnostics& diagnostics) {
  unsigned version = job.options.languageVersion();
  std::string standard = version < 200 ? "CL1.2" : version < 300 ? "CL2.0" : "CL3.0";
  std::string key = job.target.argument + " " + standard;
  auto& known = probes.intelArchitectures;
  if (auto found = known.find(key); found != known.end()) return &found->second;
  std::optional<Architecture> architecture = ocloc.probe(job.target.argument, standard, diagnostics);
  return architecture ? &(known[key] = std::move(*architecture)) : nullptr;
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
    dialect.macros = architecture_.macros;
    return dialect;
  }

  void build(analysis::Unit& unit, PassRunner& passes, Result& result, Diagnostics& diagnostics) override {
    if (result.artifact.reflection.kernels.empty()) {
      diagnostics.error("missing-kernel", {job_.inputs.front().path},
                        "ocloc makes no binary of a program without a kernel");
      return;
    }
    std::optional<std::string> module = spirv::write(unit, job_, spirvVersion, passes, diagnostics);
    if (!module) return;
    ocloc_.compile(*module, job_.target.argument, architecture_, optionsForSpirv(job_.options), result,
                   diagnostics);
    if (diagnostics.failed()) return;

    bundle::Artifact built = describe(result.bytes);
    bundle::Artifact& artifact = result.artifact;
    if (const bundle::Kernel* missing = native::takeResources(artifact.reflection, built.reflection))
      diagnostics.error("driver-error", {},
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

std::unique_ptr<Target> createTarget(const Job& job, Probes& probes, Diagnostics& diagnostics) {
  std::optional<Ocloc> ocloc = Ocloc::find(diagnostics);
  const Architecture* architecture = ocloc ? architectureOf(job, *ocloc, probes, diagnostics) : nullptr;
  return architecture ? std::make_unique<Intel>(job, std::move(*ocloc), *architecture) : nullptr;
}

}  // namespace oclc::targets::intel
