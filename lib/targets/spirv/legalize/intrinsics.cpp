#include "targets/spirv/legalize/intrinsics.hpp"

#include <llvm/Analysis/MemoryBuiltins.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

#include "analysis/unit.hpp"
#include "targets/spirv/legalize/passes.hpp"

namespace oclc::targets::spirv {
namespace {

using namespace llvm;

/// Hints with no result that matters.
constexpr StringLiteral dropped[] = {
    "assume",        "dbg.label",       "debugtrap",    "donothing",      "experimental.noalias.scope.decl",
    "invariant.end", "invariant.start", "lifetime.end", "lifetime.start", "prefetch",
    "sideeffect",    "stackrestore",    "stacksave",    "var.annotation"};

/// Hints that give their first argument.
constexpr StringLiteral transparent[] = {"annotation",
                                         "arithmetic.fence",
                                         "expect",
                                         "expect.with.probability",
                                         "launder.invariant.group",
                                         "ptr.annotation",
                                         "ssa.copy",
                                         "strip.invariant.group"};

Value* lowerArithmetic(Builder& builder, StringRef name, Values arguments, Type* type) {
  Type* operand = arguments.empty() ? builder.getVoidTy() : arguments.front()->getType();
  if (operand->isFPOrFPVectorTy()) return lowerFloatIntrinsic(builder, name, arguments, type);
  return operand->isIntOrIntVectorTy() ? lowerIntegerIntrinsic(builder, name, arguments, type) : nullptr;
}

/// The vector is the last argument, after the starting value of a floating-point sum or product.
Value* reduce(Builder& builder, StringRef operation, Values arguments, Type* type) {
  Value* result = arguments.size() > 1 ? arguments.front() : nullptr;
  for (unsigned i = 0; i < cast<FixedVectorType>(arguments.back()->getType())->getNumElements(); ++i) {
    Value* lane = builder.CreateExtractElement(arguments.back(), i);
    result = result ? lowerArithmetic(builder, operation, {result, lane}, type) : lane;
  }
  return result;
}

Value* maskPointer(Builder& builder, Value* pointer, Value* mask) {
  return builder.CreateIntToPtr(builder.CreateAnd(builder.CreatePtrToInt(pointer, mask->getType()), mask),
                                pointer->getType());
}

/// A work-item cannot be aborted, so the nearest to a trap is to leave the function.
void replaceTrap(CallInst& trap) {
  BasicBlock* block = trap.getParent();
  block->splitBasicBlock(&trap);
  block->getTerminator()->eraseFromParent();
  Type* type = block->getParent()->getReturnType();
  Builder(block).CreateRet(type->isVoidTy() ? nullptr : Constant::getNullValue(type));
  trap.eraseFromParent();
}

/// Returns null where the call stays.
Value* lower(CallInst& call, const Function& callee) {
  Builder builder(&call);
  SmallVector<Value*, 3> arguments(call.args());
  Type* type = call.getType();
  if (!callee.isIntrinsic()) {
    if (arguments.empty() || !arguments.front()->getType()->isFloatingPointTy()) return nullptr;
    StringRef name = callee.getName();
    if (arguments.front()->getType()->isFloatTy() && !name.consume_back("f")) return nullptr;
    return lowerFloatIntrinsic(builder, name, arguments, type);
  }

  StringRef name = Intrinsic::getBaseName(callee.getIntrinsicID()).drop_front(StringRef("llvm.").size());
  // wrapAssumptions() passes on a plain condition.
  if (name == "assume" && !call.hasOperandBundles()) return nullptr;
  if (is_contained(dropped, name))
    return type->isVoidTy() ? builder.getFalse() : Constant::getNullValue(type);
  if (is_contained(transparent, name)) return arguments.front();
  if (name == "is.constant") return builder.getInt1(isa<ConstantData>(arguments.front()));
  if (name == "objectsize")
    return lowerObjectSizeCall(cast<IntrinsicInst>(&call), call.getModule()->getDataLayout(), nullptr, true);
  if (name == "ptrmask") return maskPointer(builder, arguments[0], arguments[1]);
  if (name.consume_front("vector.reduce.")) return reduce(builder, name, arguments, type);
  // The translator takes fmuladd as its sign that drivers may contract.
  if (name == "fmuladd" && !isOddVector(type)) return nullptr;
  return lowerArithmetic(builder, name, arguments, type);
}

}  // namespace

void lowerIntrinsics(Function& function) {
  SmallVector<CallInst*> calls;
  for (Instruction& instruction : instructions(function))
    if (auto* call = dyn_cast<CallInst>(&instruction);
        call && call->getCalledFunction() && call->getCalledFunction()->isDeclaration())
      if (Function& callee = *call->getCalledFunction();
          callee.getIntrinsicID() ||
          (callee.getName().front() != '_' && !callee.isIntrinsic() && !analysis::isUserDefined(callee)))
        calls.push_back(call);

  for (CallInst* call : calls) {
    if (call->getIntrinsicID() == Intrinsic::trap || call->getIntrinsicID() == Intrinsic::ubsantrap) {
      replaceTrap(*call);
    } else if (Value* replacement = lower(*call, *call->getCalledFunction())) {
      if (!call->getType()->isVoidTy()) call->replaceAllUsesWith(replacement);
      call->eraseFromParent();
    }
  }
}

}  // namespace oclc::targets::spirv
