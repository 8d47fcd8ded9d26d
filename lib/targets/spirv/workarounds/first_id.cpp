#include "targets/spirv/workarounds/first_id.hpp"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

namespace oclc::targets::spirv {
namespace {

using namespace llvm;

/// Where the used value goes besides its user: a variable, a parameter or a function's callers. Or null.
const Value* receiverOf(const Use& use) {
  if (const auto* store = dyn_cast<StoreInst>(use.getUser()))
    return dyn_cast<AllocaInst>(getUnderlyingObject(store->getPointerOperand()));
  if (const auto* exit = dyn_cast<ReturnInst>(use.getUser())) return exit->getFunction();
  const auto* call = dyn_cast<CallInst>(use.getUser());
  const Function* callee = call ? call->getCalledFunction() : nullptr;
  return callee && use.getOperandNo() < callee->arg_size() ? callee->getArg(use.getOperandNo()) : nullptr;
}

}  // namespace

bool isFirstId(const Instruction& instruction) {
  const auto* call = dyn_cast<CallInst>(&instruction);
  if (!call || !call->getCalledFunction()) return false;
  StringRef name = call->getCalledFunction()->getName();
  if (name != "_Z13get_global_idj" && name != "_Z12get_local_idj") return false;
  const auto* dimension = dyn_cast<ConstantInt>(call->getArgOperand(0));
  return dimension && dimension->isZero();
}

DenseSet<const Value*> dependentsOfFirstId(const Module& module) {
  DenseSet<const Value*> found;
  SmallVector<const Value*> pending;
  auto add = [&](const Value* value) {
    if (value && found.insert(value).second) pending.push_back(value);
  };
  for (const Function& function : module)
    for (const Instruction& instruction : instructions(function))
      if (isFirstId(instruction)) add(&instruction);
  while (!pending.empty()) {
    for (const Use& use : pending.pop_back_val()->uses()) {
      add(use.getUser());
      add(receiverOf(use));
    }
  }
  return found;
}

}  // namespace oclc::targets::spirv
