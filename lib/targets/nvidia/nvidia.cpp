#include "targets/nvidia/nvidia.hpp"

#include "analysis/unit.hpp"
#include "system/programs.hpp"
#include "targets/native/retarget.hpp"
#include "targets/nvidia/architecture.hpp"
#include "targets/nvidia/assembler.hpp"
#include "targets/nvidia/checks.hpp"
#include "targets/nvidia/pipeline.hpp"
#include "targets/nvidia/toolkit.hpp"

namespace oclc::targets::nvidia {
namespace {

/// Those that both the driver's compiler defines and its devices report.
const char* const deviceMacros[] = {
    "__ENDIAN_LITTLE__",
    "__IMAGE_SUPPORT__",
    "cl_khr_3d_image_writes",
    "cl_khr_byte_addressable_store",
    "cl_khr_fp64",
    "cl_khr_global_int32_base_atomics",
    "cl_khr_global_int32_extended_atomics",
    "cl_khr_icd",
    "cl_khr_int64_base_atomics",
    "cl_khr_int64_extended_atomics",
    "cl_khr_local_int32_base_atomics",
    "cl_khr_local_int32_extended_atomics",
    "cl_nv_pragma_unroll",
    "__opencl_c_3d_image_writes",
    "__opencl_c_fp64",
    "__opencl_c_images",
    "__opencl_c_int64",
};

/// PTX has them, whatever a device reports.
constexpr const char* globalVariables = "__opencl_c_program_scope_global_variables";

class Nvidia : public Target {
 public:
  Nvidia(const Job& job, Architecture architecture, Toolkit toolkit, Libraries libraries)
      : job_(job),
        architecture_(std::move(architecture)),
        toolkit_(std::move(toolkit)),
        libraries_(std::move(libraries)) {}

  Dialect dialect() const override {
    Dialect dialect{"nvptx64-nvidia-nvcl",
                    architecture_.processor,
                    {"+ptx" + std::to_string(architecture_.processorPtxVersion)}};
    // The driver fuses a product and a sum even across statements, has the keyword asm, and is not CUDA.
    dialect.clangArguments = {"-ffp-contract=fast", "-fgnu-keywords", "-U__CUDA_ARCH__"};
    dialect.deviceMacros.assign(std::begin(deviceMacros), std::end(deviceMacros));
    dialect.macros = {"__NV_CL_C_VERSION=" + std::to_string(job_.options.languageVersion()),
                      "__NV_CL_C_VERSION_1_0=100",
                      "__NV_CL_C_VERSION_1_1=110",
                      "__NV_CL_C_VERSION_1_2=120",
                      "__NV_CL_C_VERSION_2_0=200",
                      "__NV_CL_C_VERSION_3_0=300",
                      "__NV_64_BIT_POINTERS",
                      "__NV_HAVE_VEC3",
                      "__ROUNDING_MODE__=rte"};
    if (job_.options.languageVersion() >= 300) {
      // The driver takes more than its devices report.
      dialect.clangArguments.insert(dialect.clangArguments.end(), {std::string("-cl-ext=+") + globalVariables,
                                                                   std::string("-U") + globalVariables});
      dialect.header = system::dataFile("nvidia/unreported.h");
    }
    dialect.version = job_.options.languageVersion();
    dialect.optimizerHints = true;
    return dialect;
  }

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
