#include "targets/nvidia/arithmetic.hpp"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>

#include "targets/nvidia/address_spaces.hpp"
#include "targets/nvidia/inline_ptx.hpp"

namespace oclc::targets::nvidia {
namespace {

bool hasApproximation(const llvm::Instruction& instruction) {
  const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
  return instruction.getType()->getScalarType()->isFloatTy() &&
         (instruction.getOpcode() == llvm::Instruction::FDiv ||
          (call && call->getIntrinsicID() == llvm::Intrinsic::sqrt));
}

llvm::Value* emit(llvm::IRBuilder<>& builder, const std::string& opcode,
                  llvm::ArrayRef<llvm::Value*> operands, MathMode mode) {
  bool binary = operands.size() == 2;
  std::string text =
      opcode + (mode.flushesDenormals ? ".ftz" : "") + ".f32 $0, $1" + (binary ? ", $2;" : ";");
  return callPureAssembly(builder, text, binary ? "=f,f,f" : "=f,f", operands);
}

/// `lane` gives the scalar that an operand has in the lane at hand.
llvm::Value* approximate(llvm::IRBuilder<>& builder, const llvm::Instruction& instruction,
                         llvm::function_ref<llvm::Value*(llvm::Value*)> lane, MathMode mode) {
  llvm::Value* first = lane(instruction.getOperand(0));
  if (instruction.getOpcode() != llvm::Instruction::FDiv) return emit(builder, "sqrt.approx", {first}, mode);
  llvm::Value* divisor = lane(instruction.getOperand(1));
  if (auto* constant = llvm::dyn_cast<llvm::ConstantFP>(first); constant && constant->isExactlyValue(1))
    return emit(builder, "rcp.approx", {divisor}, mode);
  return emit(builder, mode.precision == Precision::Relaxed ? "div.approx" : "div.full", {first, divisor},
              mode);
}

llvm::Value* approximate(llvm::Instruction& instruction, MathMode mode) {
  llvm::IRBuilder<> builder(&instruction);
  auto* vector = llvm::dyn_cast<llvm::FixedVectorType>(instruction.getType());
  auto whole = [](llvm::Value* operand) { return operand; };
  if (!vector) return approximate(builder, instruction, whole, mode);
  llvm::Value* result = llvm::PoisonValue::get(vector);
  for (uint64_t index = 0; index < vector->getNumElements(); ++index) {
    auto lane = [&](llvm::Value* operand) { return builder.CreateExtractElement(operand, index); };
    result = builder.CreateInsertElement(result, approximate(builder, instruction, lane, mode), index);
  }
  return result;
}

}  // namespace

MathMode mathModeOf(const Options& options) {
  if (options.has("-cl-fast-relaxed-math") || options.has("-cl-unsafe-math-optimizations"))
    return {Precision::Relaxed, true};
  return {options.has("-cl-fp32-correctly-rounded-divide-sqrt") ? Precision::CorrectlyRounded
                                                                : Precision::Standard,
          options.has("-cl-denorms-are-zero")};
}

void announceMathMode(llvm::Module& module, MathMode mode) {
  llvm::Constant* flag =
      llvm::ConstantInt::get(llvm::Type::getInt32Ty(module.getContext()), mode.flushesDenormals);
  module.setModuleFlag(llvm::Module::Override, "nvvm-reflect-ftz", llvm::ConstantAsMetadata::get(flag));
  auto* variable = new llvm::GlobalVariable(
      module, flag->getType(), /*isConstant=*/true, llvm::GlobalValue::LinkOnceODRLinkage, flag,
      "__oclc_flushes_denormals", nullptr, llvm::GlobalValue::NotThreadLocal, constantSpace);
  variable->setAlignment(llvm::Align(4));
}

void applyMathMode(llvm::Module& module, MathMode mode) {
  for (llvm::Function& function : module) {
    if (function.isDeclaration()) continue;
    function.addFnAttr("denormal-fp-math-f32",
                       mode.flushesDenormals ? "preserve-sign,preserve-sign" : "ieee,ieee");
    for (llvm::Instruction& instruction : llvm::instructions(function))
      if (hasApproximation(instruction))
        instruction.setHasApproxFunc(mode.precision != Precision::CorrectlyRounded);
  }
}

void lowerApproximations(llvm::Module& module, MathMode mode) {
  for (llvm::Function& function : module) {
    for (llvm::Instruction& instruction : llvm::make_early_inc_range(llvm::instructions(function))) {
      if (!hasApproximation(instruction) || !instruction.hasApproxFunc()) continue;
      instruction.replaceAllUsesWith(approximate(instruction, mode));
      instruction.eraseFromParent();
    }
  }
}

}  // namespace oclc::targets::nvidia
