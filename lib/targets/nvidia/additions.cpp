#include "targets/nvidia/additions.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

#include "bundle/supplied.hpp"
#include "bundle/text.hpp"
#include "targets/nvidia/address_spaces.hpp"

namespace oclc::targets::nvidia {
namespace {

void replaceCalls(llvm::Function& function, llvm::Constant* value) {
  while (!function.use_empty()) {
    auto* call = llvm::cast<llvm::CallInst>(function.user_back());
    call->replaceAllUsesWith(value);
    call->eraseFromParent();
  }
  function.eraseFromParent();
}

}  // namespace

void completeBuiltIns(llvm::Module& module, const Architecture& architecture) {
  if (llvm::Function* query = module.getFunction("__oclc_architecture"))
    replaceCalls(*query, llvm::ConstantInt::get(query->getReturnType(), architecture.processorCapability()));
  if (llvm::Function* query = module.getFunction("__oclc_group_memory")) {
    constexpr unsigned mostWarps = 32;
    auto* type = llvm::ArrayType::get(llvm::Type::getInt64Ty(module.getContext()), mostWarps);
    auto* memory = new llvm::GlobalVariable(
        module, type, /*isConstant=*/false, llvm::GlobalValue::InternalLinkage, llvm::UndefValue::get(type),
        "warp_totals", nullptr, llvm::GlobalValue::NotThreadLocal, localSpace);
    memory->setAlignment(llvm::Align(8));
    replaceCalls(*query, memory);
  }
}

void keepBranchesApart(llvm::Module& module) {
  std::vector<llvm::CallInst*> convergent;
  bool asksForLanes = false;
  for (llvm::Function& function : module) {
    for (llvm::Instruction& instruction : llvm::instructions(function)) {
      auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction);
      if (!call || !call->isConvergent()) continue;
      convergent.push_back(call);
      if (const auto* assembly = llvm::dyn_cast<llvm::InlineAsm>(call->getCalledOperand()))
        asksForLanes |= llvm::StringRef(assembly->getAsmString()).contains("activemask");
    }
  }
  if (asksForLanes)
    for (llvm::CallInst* call : convergent) call->addFnAttr(llvm::Attribute::NoMerge);
}

bool usesSubGroups(const bundle::Reflection& reflection) {
  return llvm::any_of(reflection.extensions, [](llvm::StringRef name) { return name.contains("subgroup"); });
}

void noteGlobalVariables(const llvm::Module& module, bundle::Artifact& artifact) {
  uint64_t bytes = 0;
  for (const llvm::GlobalVariable& variable : module.globals())
    if (variable.getAddressSpace() == globalSpace)
      bytes += module.getDataLayout().getTypeAllocSize(variable.getValueType());
  if (bytes != 0)
    artifact.properties.push_back({bundle::properties::globalVariableBytes, std::to_string(bytes)});
}

void noteSupplied(const Job& job, const Dialect& dialect, bundle::Artifact& artifact) {
  const std::vector<std::string>& all = bundle::suppliedOnNvidia();
  std::vector<std::string>& needs = artifact.reflection.extensions;
  bool hasSubGroups = dialect.defines("__opencl_c_subgroups") || usesSubGroups(artifact.reflection);
  llvm::erase_if(needs, [&](const std::string& name) { return bundle::contains(all, name); });

  std::vector<std::string> supplied;
  for (const std::string& name : all)
    if (dialect.defines(name) && !(job.profile && bundle::definesMacro(job.profile->device, name)))
      supplied.push_back(name);
  std::vector<std::string> tested;
  llvm::erase_if(artifact.assumptions.deviceMacros, [&](const bundle::TestedMacro& macro) {
    if (!macro.defined || !bundle::contains(supplied, macro.name)) return false;
    tested.push_back(macro.name);
    return true;
  });

  auto note = [&](const char* name, const std::string& value) {
    if (!value.empty()) artifact.properties.push_back({name, value});
  };
  note(bundle::properties::supplied, llvm::join(supplied, " "));
  note(bundle::properties::suppliedAndTested, llvm::join(tested, " "));
  note(bundle::properties::subGroupSize, hasSubGroups ? std::to_string(bundle::nvidiaSubGroupSize) : "");
}

}  // namespace oclc::targets::nvidia
