#include "targets/amd/pipeline.hpp"

#include "analysis/unit.hpp"
#include "bundle/text.hpp"
#include "targets/amd/code_object.hpp"
#include "targets/amd/device_libraries.hpp"
#include "targets/amd/overflow.hpp"
#include "targets/amd/printf.hpp"
#include "targets/common/passes.hpp"
#include "targets/native/linking.hpp"
#include "targets/native/passes.hpp"

namespace oclc::targets::amd {
namespace {

using llvm::Module;

/// The back end would abort on them.
void refuseImages(const Module& module, const TargetId& id, Diagnostics& diagnostics) {
  for (const llvm::Function& function : module) {
    if (!function.isDeclaration() || function.use_empty()) continue;
    std::string name = analysis::sourceName(function);
    if (bundle::startsWith(name, "read_image") || bundle::startsWith(name, "write_image"))
      diagnostics
          .error("unresolved-symbol", analysis::locationOf(function),
                 "'" + name + "' is not available, for " + id.processor + " has no images")
          .note("guard the use with #ifdef __IMAGE_SUPPORT__");
  }
}

void flushDenormals(Module& module) {
  for (llvm::Function& function : module)
    function.addFnAttr("denormal-fp-math-f32", "preserve-sign,preserve-sign");
}

/// Later versions of LLVM take the version from here.
void setCodeObjectVersion(Module& module) {
  if (!module.getModuleFlag("amdhsa_code_object_version"))
    module.addModuleFlag(Module::Error, "amdhsa_code_object_version", codeObjectVersion * 100);
}

void protectSymbols(Module& module) {
  for (llvm::GlobalValue& symbol : module.global_values())
    if (!symbol.hasLocalLinkage() && !symbol.isDeclaration() && !symbol.hasAppendingLinkage())
      symbol.setVisibility(llvm::GlobalValue::ProtectedVisibility);
}

}  // namespace

Pipeline<Module> modulePipeline(const Job& job, const TargetId& id, native::Machine& machine,
                                const std::vector<native::Library*>& libraries, Diagnostics& diagnostics) {
  auto findFormatsAndLower = [&](Module& module) {
    if (module.getFunction("printf")) machine.run(module, "function(sroa,instsimplify)", diagnostics);
    lowerPrintf(module, diagnostics);
  };
  return {
      {"refuse-images", [&](Module& module) { refuseImages(module, id, diagnostics); }, !id.hasImages},
      {"flush-denormals", flushDenormals, flushesDenormals(id, job.options)},
      {"code-object-version", setCodeObjectVersion},
      {"inline-called-kernels", native::inlineCalledKernels},
      {"lower-printf", findFormatsAndLower},
      {"link-built-ins", [&](Module& module) { native::linkLibraries(module, libraries, diagnostics); }},
      {"wrap-built-in-overflow", eachFunction(wrapBuiltInOverflow)},
      {"protect-symbols", protectSymbols},
      {"allow-type-punning", native::allowTypePunning, !job.options.has("-cl-strict-aliasing")},
      {"optimize", [&](Module& module) { machine.optimize(module, diagnostics); }},
      {"lower-wide-arithmetic", lowerWideArithmetic},
      {"lower-memory-moves", eachFunction(lowerMemoryMoves)},
      {"widen-booleans", eachFunction(widenBooleans)},
      {"select-lanes", eachFunction(native::selectLanes)},
      {"check-code", [&](Module& module) { native::checkResolved(module, job.target, diagnostics); }},
  };
}

}  // namespace oclc::targets::amd
