#include "targets/nvidia/nvidia.hpp"

#include "analysis/unit.hpp"
#include "targets/native/retarget.hpp"
#include "targets/nvidia/architecture.hpp"
#include "targets/nvidia/assembler.hpp"
#include "targets/nvidia/checks.hpp"
#include "targets/nvidia/dialect.hpp"
#include "targets/nvidia/pipeline.hpp"
#include "targets/nvidia/toolkit.hpp"

namespace oclc::targets::nvidia {
namespace {

class Nvidia : public Target {
 public:
  Nvidia(const Job& job, Architecture architecture, Toolkit toolkit, Libraries libraries)
      : job_(job),
        architecture_(std::move(architecture)),
        toolkit_(std::move(toolkit)),
        libraries_(std::move(libraries)) {}

  Dialect dialect() const override { return driverDialect(architecture_, job_.options); }

  std::optional<std::vector<std::string>> toolchain() const override {
    std::vector<std::string> files = libraries_.paths;
    if (toolkit_.ptxas) files.push_back(*toolkit_.ptxas);
    return files;
  }

  void build(analysis::Unit& unit, PassRunner& passes, Result& result, Diagnostics& diagnostics) override {
    native::Machine machine(dialect(), job_.options);
    native::MachineModule retargeted(unit, machine, diagnostics);
    if (diagnostics.failed()) return;
    llvm::Module& module = retargeted.get();
    bundle::Artifact& artifact = result.artifact;
    checkKernels(module, artifact.reflection, diagnostics);
    if (diagnostics.failed()) return;
    Assembler assembler(job_, architecture_, toolkit_, module);
    if (!passes.run(module,
                    modulePipeline(job_, machine, libraries_.paths, artifact.reflection, diagnostics)))
      return;
    std::optional<std::string> ptx = machine.emit(module, native::Output::Assembly, diagnostics);
    if (!ptx) return;
    passes.show("back-end", ".ptx", [&] { return *ptx; });
    if (!passes.run(*ptx, textPipeline(artifact.reflection), ".ptx",
                    [](const std::string& text) { return text; }))
      return;

    artifact.architecture = architecture_.name;
    artifact.addressBits = 64;
    // The driver's __OPENCL_VERSION__ is that of the language, whatever the device.
    if (unit.dialect.version == job_.options.languageVersion()) {
      artifact.assumptions.minVersion = 0;
      artifact.assumptions.maxVersion = UINT32_MAX;
    }
    llvm::erase_if(artifact.reflection.extensions,
                   [](const std::string& name) { return name == globalVariables; });
    artifact.properties.push_back({"mathLibrary", libraries_.mathLibrary});
    assembler.finish(std::move(*ptx), result, diagnostics);
  }

 private:
  const Job& job_;
  Architecture architecture_;
  Toolkit toolkit_;
  Libraries libraries_;
};

}  // namespace

std::unique_ptr<Target> createTarget(const Job& job, Diagnostics& diagnostics) {
  std::optional<Architecture> architecture = parseArchitecture(job.target, diagnostics);
  if (!architecture) return nullptr;
  Toolkit toolkit = findToolkit(job.options);
  if (job.target.kind == bundle::ArtifactKind::Cubin && !toolkit.ptxas) {
    reportMissing("the target '" + job.target.text + "' needs ptxas", job.options, diagnostics);
    return nullptr;
  }
  std::optional<Libraries> libraries = chooseLibraries(job.options, toolkit, diagnostics);
  if (!libraries) return nullptr;
  return std::make_unique<Nvidia>(job, std::move(*architecture), std::move(toolkit), std::move(*libraries));
}

}  // namespace oclc::targets::nvidia
