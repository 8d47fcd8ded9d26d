#include "targets/nvidia/structured_callers.hpp"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

#include "analysis/llvm_version.hpp"

namespace oclc::targets::nvidia {
namespace {

bool callsDefinedFunction(const llvm::Function& function) {
  return llvm::any_of(llvm::instructions(function), [](const llvm::Instruction& instruction) {
    const auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction);
    return call && call->getCalledFunction() && !call->getCalledFunction()->isDeclaration();
  });
}

}  // namespace

void structureCallers(llvm::Module& module, native::Machine& machine, Diagnostics& diagnostics) {
  for (llvm::Function& function : module)
    if (function.size() > 1 && callsDefinedFunction(function))
      machine.run(function, analysis::structuringPasses, diagnostics);
}

}  // namespace oclc::targets::nvidia
