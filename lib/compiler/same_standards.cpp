#include "compiler/same_standards.hpp"

#include <llvm/Support/raw_ostream.h>
#include <llvm/Transforms/Utils/Cloning.h>

#include "analysis/llvm_version.hpp"
#include "targets/target.hpp"

namespace oclc::compiler {
namespace {

/// Without the two marks of the language's version. The loader compares the rule for uneven work-groups.
std::string textWithoutStandard(llvm::Module& module) {
  for (const char* name : {"opencl.ocl.version", "opencl.spir.version"})
    if (llvm::NamedMDNode* version = module.getNamedMetadata(name)) version->eraseFromParent();
  for (llvm::Function& function : module) function.removeFnAttr("uniform-work-group-size");
  std::string text;
  llvm::raw_string_ostream(text) << module;
  return text;
}

bool implies(const bundle::Assumptions& strong, const bundle::Assumptions& weak) {
  auto isImplied = [&](const bundle::TestedMacro& macro) {
    return llvm::any_of(strong.deviceMacros, [&](const bundle::TestedMacro& known) {
      return known.name == macro.name && known.defined == macro.defined;
    });
  };
  return llvm::all_of(weak.deviceMacros, isImplied) && weak.minVersion <= strong.minVersion &&
         weak.maxVersion >= strong.maxVersion &&
         std::includes(strong.identifiers.begin(), strong.identifiers.end(), weak.identifiers.begin(),
                       weak.identifiers.end()) &&
         std::includes(strong.unverifiableMacros.begin(), strong.unverifiableMacros.end(),
                       weak.unverifiableMacros.begin(), weak.unverifiableMacros.end());
}

}  // namespace

std::vector<std::string> findSameStandards(const frontend::Request& request,
                                           const frontend::FrontendResult& read, targets::Probes& probes) {
  if (request.job.options.isCpp()) return {};
  const std::string expected = textWithoutStandard(*llvm::CloneModule(*read.module));
  auto givesTheSame = [&](const std::string& standard) {
    Job job = request.job;
    job.options.standard = standard;
    job.options.warningOptions = {"-w"};
    Diagnostics quiet(job.options.warningOptions);
    std::unique_ptr<targets::Target> target = targets::create(job, probes, quiet);
    if (!target) return false;
    frontend::Request other{job, request.input, dialectOf(job, target->dialect()), request.files,
                            request.lineTables};
    // Only the code matters here, and not whether the rest would compile.
    other.bodies = frontend::Bodies::ReachedByKernels;
    llvm::LLVMContext context;
    analysis::suitTranslator(context);
    frontend::FrontendResult again = frontend::read(other, context, quiet);
    return again.module && implies(read.assumptions, again.assumptions) &&
           textWithoutStandard(*again.module) == expected;
  };
  std::vector<std::string> same;
  for (const char* standard : {"CL1.1", "CL1.2", "CL2.0", "CL3.0", "CL3.1"})
    if (standard != request.job.options.standard && givesTheSame(standard)) same.emplace_back(standard);
  return same;
}

}  // namespace oclc::compiler
