#include <LLVMSPIRVLib/LLVMSPIRVLib.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Transforms/Utils/Cloning.h>

#include <sstream>

#include "analysis/unit.hpp"
#include "bundle/text.hpp"
#include "targets/spirv/no_wrap.hpp"
#include "targets/spirv/pipeline.hpp"
#include "targets/spirv/spirv.hpp"
#include "targets/spirv/validation.hpp"

namespace oclc::targets::spirv {
namespace {

using SPIRV::ExtensionID;

/// The SPIR-V extensions that express OpenCL's. None is used unless the source was read with its macro.
constexpr std::pair<const char*, ExtensionID> extensions[] = {
    {"cl_ext_float_atomics", ExtensionID::SPV_EXT_shader_atomic_float_add},
    {"cl_ext_float_atomics", ExtensionID::SPV_EXT_shader_atomic_float_min_max},
#if LLVM_VERSION_MAJOR >= 19
    {"cl_ext_float_atomics", ExtensionID::SPV_EXT_shader_atomic_float16_add},
#endif
    {"cl_intel_device_side_avc_motion_estimation", ExtensionID::SPV_INTEL_device_side_avc_motion_estimation},
    {"cl_intel_media_block_io", ExtensionID::SPV_INTEL_media_block_io},
    {"cl_intel_subgroups", ExtensionID::SPV_INTEL_subgroups},
    {"cl_intel_subgroups_char", ExtensionID::SPV_INTEL_subgroups},
    {"cl_intel_subgroups_long", ExtensionID::SPV_INTEL_subgroups},
    {"cl_intel_subgroups_short", ExtensionID::SPV_INTEL_subgroups},
    {"cl_khr_extended_bit_ops", ExtensionID::SPV_KHR_bit_instructions},
    {"cl_khr_integer_dot_product", ExtensionID::SPV_KHR_integer_dot_product},
    {"cl_khr_subgroup_rotate", ExtensionID::SPV_KHR_subgroup_rotate},
};

SPIRV::TranslatorOpts translatorOptions(const Dialect& dialect, const Job& job, unsigned maxVersion) {
  SPIRV::TranslatorOpts::ExtensionsStatusMap allowed;
  for (auto [macro, extension] : extensions)
    if (dialect.defines(macro)) allowed[extension] = true;
  if (keepsNoWrapHints(job, maxVersion)) allowed[ExtensionID::SPV_KHR_no_integer_wrap_decoration] = true;
  // No kernel needs more than 1.3. Given more, the translator would use it for mere hints.
  SPIRV::TranslatorOpts result(SPIRV::VersionNumber::SPIRV_1_3, allowed);
  // Drivers do not fuse a separate product and sum, as they do in source.
  result.setReplaceLLVMFmulAddWithOpenCLMad(true);
  result.setPreserveOCLKernelArgTypeMetadataThroughString(job.options.has("-cl-kernel-arg-info"));
  return result;
}

/// Debian builds the translator to verify the module after each of its passes, a third of its time. The
/// result is validated anyway.
void turnOffVerifying() {
  if (llvm::cl::Option* option = llvm::cl::getRegisteredOptions().lookup("spirv-verify-regularize-passes"))
    static_cast<llvm::cl::opt<bool>*>(option)->setValue(false);
}

/// The front end always describes arguments, for the reflection. SPIR-V names them only on request.
void removeArgumentNames(llvm::Module& module) {
  for (llvm::Function& function : module) function.setMetadata("kernel_arg_name", nullptr);
}

std::optional<Words> translate(analysis::Unit& unit, const Job& job, unsigned maxVersion, PassRunner& passes,
                               Diagnostics& diagnostics) {
  const Options& options = job.options;
  if (!passes.run(*unit.module, modulePipeline(job, maxVersion, diagnostics))) return std::nullopt;
  // Line tables are there only to place errors, so the module keeps them and a copy is translated.
  std::unique_ptr<llvm::Module> copy;
  if (!options.debugInfo && !unit.module->debug_compile_units().empty())
    llvm::StripDebugInfo(*(copy = llvm::CloneModule(*unit.module)));
  llvm::Module& module = copy ? *copy : *unit.module;
  if (!options.debugInfo && !options.has("-cl-kernel-arg-info")) removeArgumentNames(module);

  turnOffVerifying();
  std::ostringstream stream;
  std::string reason;
  if (!llvm::writeSpirv(&module, translatorOptions(unit.dialect, job, maxVersion), stream, reason)) {
    diagnostics.error("unsupported", {module.getSourceFileName()},
                      "the SPIR-V translator refuses this program: " + reason);
    return std::nullopt;
  }
  Words words = toWords(stream.str());
  auto print = [](const Words& code) { return disassemble(toBytes(code)).value_or(""); };
  passes.show("translator", ".spvasm", [&] { return print(words); });
  if (!passes.run(words, binaryPipeline(), ".spvasm", print)) return std::nullopt;
  return words;
}

/// Sets the lowest version at which the module is valid. Where there is none, returns what is wrong at the
/// last.
std::optional<std::string> settleVersion(Words& module, unsigned lowest, unsigned highest) {
  std::optional<std::string> fault;
  for (unsigned version = lowest; version <= highest; version += 10) {
    setVersion(module, version);
    if (fault = findInvalidity(module); !fault) break;
  }
  return fault;
}

}  // namespace

std::optional<std::string> write(analysis::Unit& unit, const Job& job, unsigned maxVersion,
                                 PassRunner& passes, Diagnostics& diagnostics) {
  Location file{unit.module->getSourceFileName()};
  bool isOurs = unit.spirv.empty();
  std::optional<Words> module =
      isOurs ? translate(unit, job, maxVersion, passes, diagnostics) : toWords(unit.spirv);
  if (!module) return std::nullopt;

  // Another front end's module was valid when it was read, and keeps its version if the target allows.
  std::optional<std::string> fault;
  if (isOurs && versionOf(*module) == noWrapVersion)
    fault = findInvalidity(*module);
  else if (isOurs || versionOf(*module) > maxVersion)
    fault = settleVersion(*module, 100, isOurs ? 130 : versionOf(*module));
  if (fault) {
    diagnostics
        .fail(Status::Crash, "invalid-output", "oclc made invalid SPIR-V, which is its own fault: " + *fault)
        .location = file;
  } else if (auto unfit = findEnvironmentFault(
                 *module, job.goal == Goal::Object ? Imports::Allowed : Imports::Refused)) {
    // Only the translator knows which of the functions that Clang calls are no built-ins.
    auto isNamed = [&](const llvm::Function& function) {
      return function.isDeclaration() &&
             llvm::StringRef(*unfit).contains(("'" + function.getName() + "'").str());
    };
    auto import = llvm::find_if(*unit.module, isNamed);
    diagnostics.error("spirv-environment",
                      import == unit.module->end() ? file : analysis::locationOf(*import), *unfit);
  } else if (unsigned needed = versionOf(*module); needed > maxVersion) {
    setVersion(*module, maxVersion);
    diagnostics
        .error("spirv-version", file,
               "the module needs SPIR-V " + bundle::versionText(needed) + ", and the target allows at most " +
                   bundle::versionText(maxVersion))
        .note(findInvalidity(*module).value_or(""));
  } else {
    return toBytes(*module);
  }
  return std::nullopt;
}

}  // namespace oclc::targets::spirv
