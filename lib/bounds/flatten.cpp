#include "bounds/flatten.hpp"

#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/Transforms/Utils/Cloning.h>
#include <llvm/Transforms/Utils/Local.h>
#include <llvm/Transforms/Utils/PromoteMemToReg.h>

#include "analysis/llvm_version.hpp"
#include "analysis/program.hpp"
#include "analysis/unit.hpp"
#include "base/assert.hpp"
#include "bounds/pointer_holders.hpp"

namespace oclc::bounds {
namespace {

using namespace llvm;

constexpr const char* variableKind = "oclc.variable";

/// The inliner copies an instruction's metadata, so each copy of a variable keeps its name.
void attachVariables(Function& function) {
  for (Instruction& instruction : make_early_inc_range(instructions(function))) {
    if (auto* declare = dyn_cast<DbgDeclareInst>(&instruction))
      if (auto* slot = dyn_cast_or_null<AllocaInst>(declare->getAddress()))
        slot->setMetadata(variableKind, MDNode::get(slot->getContext(), {declare->getVariable()}));
    if (isa<DbgInfoIntrinsic>(instruction)) instruction.eraseFromParent();
  }
}

void inlineCalls(Function& kernel) {
  SmallVector<CallBase*> calls;
  for (Instruction& instruction : instructions(kernel))
    if (auto* call = dyn_cast<CallBase>(&instruction)) calls.push_back(call);
  while (!calls.empty()) {
    CallBase* call = calls.pop_back_val();
    Function* callee = call->getCalledFunction();
    if (!callee || callee->isDeclaration()) continue;
    InlineFunctionInfo inlined;
    bool succeeded = InlineFunction(*call, inlined).isSuccess();
    OCLC_ASSERT(succeeded);
    append_range(calls, inlined.InlinedCallSites);
  }
}

/// Unlike SROA, this leaves arrays alone. That pass would drop an access at a constant index out of bounds.
void promoteScalars(Function& kernel) {
  removeUnreachableBlocks(kernel);
  DominatorTree dominators(kernel);
  for (;;) {
    SmallVector<AllocaInst*> slots;
    for (Instruction& instruction : kernel.getEntryBlock())
      if (auto* slot = dyn_cast<AllocaInst>(&instruction); slot && isAllocaPromotable(slot))
        slots.push_back(slot);
    if (slots.empty()) return;
    PromoteMemToReg(slots, dominators);
  }
}

/// Variables that shared a place could not be told apart, and an address may now leave its object.
void dropPromises(Function& kernel) {
  for (Instruction& instruction : make_early_inc_range(instructions(kernel))) {
    if (instruction.isLifetimeStartOrEnd())
      instruction.eraseFromParent();
    else if (isa<GetElementPtrInst>(instruction))
      instruction.dropPoisonGeneratingFlags();
  }
}

}  // namespace

void flattenKernels(Module& module) {
  analysis::useDebugIntrinsics(module);
  for (Function& function : module) attachVariables(function);

  // The inliner folds a read of a constant, also where that is out of bounds.
  SmallVector<GlobalVariable*> constants;
  for (GlobalVariable& variable : module.globals())
    if (variable.isConstant()) constants.push_back(&variable);
  for (GlobalVariable* variable : constants) variable->setConstant(false);
  for (Function& function : module)
    if (analysis::isKernel(function)) inlineCalls(function);
  for (GlobalVariable* variable : constants) variable->setConstant(true);

  analysis::keepOnlyKernels(module);
  for (Function& function : module) {
    if (!analysis::isKernel(function)) continue;
    dropPromises(function);
    promoteScalars(function);
    splitPointerHolders(function);
  }
}

Object declarationOf(const Value& variable) {
  const DIVariable* described = nullptr;
  if (const auto* slot = dyn_cast<AllocaInst>(&variable)) {
    if (const MDNode* node = slot->getMetadata(variableKind))
      described = cast<DIVariable>(node->getOperand(0));
  } else if (const auto* global = dyn_cast<GlobalVariable>(&variable)) {
    SmallVector<DIGlobalVariableExpression*> expressions;
    global->getDebugInfo(expressions);
    if (!expressions.empty()) described = expressions.front()->getVariable();
  }
  if (!described) return {};
  return {described->getName().str(), "", 0, {described->getFilename().str(), described->getLine()}};
}

Location locationOf(const DILocation* place) {
  return place ? Location{place->getFilename().str(), place->getLine(), place->getColumn()} : Location();
}

}  // namespace oclc::bounds
