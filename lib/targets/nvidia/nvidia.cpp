#include "targets/nvidia/nvidia.hpp"

#include <llvm/Bitcode/BitcodeWriter.h>

#include "analysis/unit.hpp"
#include "job/command.hpp"
#include "targets/native/retarget.hpp"
#include "targets/nvidia/additions.hpp"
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
  Nvidia(const Job& job, Probes& probes, Architecture architecture, Toolkit toolkit, Libraries libraries)
      : job_(job),
        probes_(probes),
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
    noteGlobalVariables(module, artifact);
    Assembler assembler(job_, architecture_, toolkit_, module);
    std::optional<std::string> ptx = sharedPtx(module, machine, artifact.reflection, passes, diagnostics);
    if (!ptx) return;

    artifact.architecture = architecture_.name;
    artifact.addressBits = 64;
    // The driver's __OPENCL_VERSION__ is that of the language, whatever the device.
    if (unit.dialect.version == job_.options.languageVersion()) {
      artifact.assumptions.minVersion = 0;
      artifact.assumptions.maxVersion = UINT32_MAX;
    }
    noteSupplied(job_, unit.dialect, artifact);
    artifact.properties.push_back({"mathLibrary", libraries_.mathLibrary});
    assembler.finish(std::move(*ptx), result, diagnostics);
  }

 private:
  std::optional<std::string> compile(llvm::Module& module, native::Machine& machine,
                                     const bundle::Reflection& reflection, PassRunner& passes,
                                     Diagnostics& diagnostics) const {
    const std::vector<native::Library*> libraries = native::librariesAt(libraries_.paths, probes_);
    if (!passes.run(module, modulePipeline(job_, architecture_, machine, libraries, reflection, diagnostics)))
      return std::nullopt;
    std::optional<std::string> ptx = machine.emit(module, native::Output::Assembly, diagnostics);
    if (!ptx) return std::nullopt;
    passes.show("back-end", ".ptx", [&] { return *ptx; });
    bool isDone =
        passes.run(*ptx, textPipeline(reflection), ".ptx", [](const std::string& text) { return text; });
    return isDone ? ptx : std::nullopt;
  }

  /// That of the job before, where only the architecture differs and LLVM has one processor for both.
  std::optional<std::string> sharedPtx(llvm::Module& module, native::Machine& machine,
                                       const bundle::Reflection& reflection, PassRunner& passes,
                                       Diagnostics& diagnostics) const {
    Job forProcessor = job_;
    forProcessor.target = *parseTargetName("ptx:" + architecture_.processor);
    std::string inputs = joinCommand(argumentsOf(forProcessor));
    llvm::raw_string_ostream stream(inputs);
    llvm::WriteBitcodeToFile(module, stream);
    if (inputs == probes_.lastPtx.inputs && job_.options.tempsFolder.empty()) return probes_.lastPtx.text;

    const size_t earlierDiagnostics = diagnostics.all().size();
    std::optional<std::string> ptx = compile(module, machine, reflection, passes, diagnostics);
    if (ptx && diagnostics.all().size() == earlierDiagnostics) probes_.lastPtx = {std::move(inputs), *ptx};
    return ptx;
  }

  const Job& job_;
  Probes& probes_;
  Architecture architecture_;
  Toolkit toolkit_;
  Libraries libraries_;
};

}  // namespace

std::unique_ptr<Target> createTarget(const Job& job, Probes& probes, Diagnostics& diagnostics) {
  std::optional<Architecture> architecture = parseArchitecture(job.target, diagnostics);
  if (!architecture) return nullptr;
  Toolkit toolkit = findToolkit(job.options);
  if (job.target.kind == bundle::ArtifactKind::Cubin && !toolkit.ptxas) {
    reportMissing("the target '" + job.target.text + "' needs ptxas", job.options, diagnostics);
    return nullptr;
  }
  std::optional<Libraries> libraries = chooseLibraries(job.options, toolkit, diagnostics);
  if (!libraries) return nullptr;
  return std::make_unique<Nvidia>(job, probes, std::move(*architecture), std::move(toolkit),
                                  std::move(*libraries));
}

std::vector<std::string> cubinArchitectures(const Options& options, Diagnostics& diagnostics) {
  std::optional<std::string> ptxas = findToolkit(options).ptxas;
  if (!ptxas) {
    reportMissing("the target 'cubin:all' needs ptxas", options, diagnostics);
    return {};
  }
  std::vector<std::string> names = architecturesOf(*ptxas);
  llvm::erase_if(names, [](const std::string& name) {
    Diagnostics tooOld;
    return !parseArchitecture(*parseTargetName("cubin:" + name), tooOld);
  });
  if (names.empty())
    diagnostics.fail(Status::Missing, "tool", "'" + *ptxas + " --help' lists no architecture that oclc knows")
        .note("name another toolkit with --cuda-path");
  return names;
}

}  // namespace oclc::targets::nvidia
