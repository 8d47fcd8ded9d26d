#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>

#include "analysis/llvm_version.hpp"
#include "targets/common/passes.hpp"

namespace oclc::targets {
namespace {

using namespace llvm;
using Builder = IRBuilder<>;

bool isWide(const Type* type) { return type->isIntegerTy() && type->getIntegerBitWidth() > 64; }

Value* negatedIf(Builder& builder, Value* condition, Value* value) {
  return builder.CreateSelect(
      condition, value->getType()->isIntegerTy() ? builder.CreateNeg(value) : builder.CreateFNeg(value),
      value);
}

/// Unsigned long division, one bit a turn. The quotient grows into the room that the dividend leaves.
Function* divider(Module& module, Type* type) {
  unsigned width = type->getIntegerBitWidth();
  std::string name = "__oclc_divide" + std::to_string(width);
  if (Function* known = module.getFunction(name)) return known;
  Function* function = Function::Create(FunctionType::get(type, {type, type}, false),
                                        GlobalValue::InternalLinkage, name, module);
  if (Triple(module.getTargetTriple()).isSPIR()) function->setCallingConv(CallingConv::SPIR_FUNC);
  auto newBlock = [&] { return BasicBlock::Create(module.getContext(), "", function); };
  BasicBlock* entry = newBlock();
  BasicBlock* narrow = newBlock();
  BasicBlock* loop = newBlock();
  BasicBlock* done = newBlock();
  Builder builder(entry);
  // A constant that ends in ULL has 128 bits, and mostly the numbers need only 64.
  Value* highBits = builder.CreateLShr(builder.CreateOr(function->getArg(0), function->getArg(1)), 64);
  builder.CreateCondBr(builder.CreateIsNull(highBits), narrow, loop);
  builder.SetInsertPoint(narrow);
  Value* dividend = builder.CreateTrunc(function->getArg(0), builder.getInt64Ty());
  Value* divisor = builder.CreateTrunc(function->getArg(1), builder.getInt64Ty());
  builder.CreateRet(builder.CreateZExt(builder.CreateUDiv(dividend, divisor), type));

  builder.SetInsertPoint(loop);
  auto variable = [&](Value* initial) {
    PHINode* phi = builder.CreatePHI(initial->getType(), 2);
    phi->addIncoming(initial, entry);
    return phi;
  };
  PHINode* quotient = variable(function->getArg(0));
  PHINode* remainder = variable(Constant::getNullValue(type));
  PHINode* turns = variable(builder.getInt32(width));
  Value* doubled = builder.CreateOr(builder.CreateShl(remainder, 1), builder.CreateLShr(quotient, width - 1));
  Value* fits =
      builder.CreateOr(builder.CreateIsNeg(remainder), builder.CreateICmpUGE(doubled, function->getArg(1)));
  remainder->addIncoming(builder.CreateSelect(fits, builder.CreateSub(doubled, function->getArg(1)), doubled),
                         loop);
  quotient->addIncoming(builder.CreateOr(builder.CreateShl(quotient, 1), builder.CreateZExt(fits, type)),
                        loop);
  turns->addIncoming(builder.CreateSub(turns, builder.getInt32(1)), loop);
  builder.CreateCondBr(builder.CreateIsNull(turns->getIncomingValue(1)), done, loop);

  builder.SetInsertPoint(done);
  builder.CreateRet(quotient->getIncomingValue(1));
  return function;
}

Value* divide(Builder& builder, Value* dividend, Value* divisor, bool isSigned) {
  Value* dividendSign = isSigned ? builder.CreateIsNeg(dividend) : builder.getFalse();
  Value* divisorSign = isSigned ? builder.CreateIsNeg(divisor) : builder.getFalse();
  CallInst* quotient = builder.CreateCall(
      divider(*builder.GetInsertBlock()->getModule(), dividend->getType()),
      {negatedIf(builder, dividendSign, dividend), negatedIf(builder, divisorSign, divisor)});
  quotient->setCallingConv(quotient->getCalledFunction()->getCallingConv());
  return negatedIf(builder, builder.CreateXor(dividendSign, divisorSign), quotient);
}

/// A half cannot hold 2^64.
Type* atLeastFloat(Type* type) { return type->isHalfTy() ? Type::getFloatTy(type->getContext()) : type; }

/// `number` times 2 to the power of `shift`, which is a multiple of 64.
Value* scaled(Builder& builder, Value* number, int shift) {
  for (int left = std::abs(shift); left > 0; left -= 64)
    number = builder.CreateFMul(number, ConstantFP::get(number->getType(), shift > 0 ? 0x1p64 : 0x1p-64));
  return number;
}

/// Converts the top 64 bits, with the lowest set if any below it is, so that it rounds as the whole would.
Value* toFloat(Builder& builder, Value* integer, Type* type, bool isSigned) {
  Type* wide = integer->getType();
  Value* sign = isSigned ? builder.CreateIsNeg(integer) : builder.getFalse();
  Value* size = negatedIf(builder, sign, integer);
  Value* zeros =
      builder.CreateBinaryIntrinsic(Intrinsic::ctlz, builder.CreateLShr(size, 64), builder.getFalse());
  Value* dropped = builder.CreateSub(ConstantInt::get(wide, wide->getIntegerBitWidth()), zeros);
  Value* top = builder.CreateLShr(size, dropped);
  Value* inexact = builder.CreateICmpNE(builder.CreateShl(top, dropped), size);
  Value* word = builder.CreateOr(builder.CreateTrunc(top, builder.getInt64Ty()),
                                 builder.CreateZExt(inexact, builder.getInt64Ty()));
  Value* count = builder.CreateTrunc(dropped, builder.getInt64Ty());
  Value* factor = builder.CreateShl(builder.getInt64(1), builder.CreateAnd(count, 63));
  Value* number = builder.CreateUIToFP(word, atLeastFloat(type));
  number = builder.CreateFMul(number, builder.CreateUIToFP(factor, number->getType()));
  for (unsigned shift = 64; shift < wide->getIntegerBitWidth(); shift += 64)
    number = builder.CreateSelect(builder.CreateICmpUGE(count, builder.getInt64(shift)),
                                  scaled(builder, number, 64), number);
  return negatedIf(builder, sign, builder.CreateFPCast(number, type));
}

/// Takes off one word after another from the top. Each step is exact.
Value* toInteger(Builder& builder, Value* number, Type* type) {
  Value* rest = builder.CreateUnaryIntrinsic(Intrinsic::fabs,
                                             builder.CreateFPCast(number, atLeastFloat(number->getType())));
  Value* result = Constant::getNullValue(type);
  for (int shift = int(alignDown(type->getIntegerBitWidth() - 1, 64)); shift >= 0; shift -= 64) {
    Value* word = builder.CreateFPToUI(scaled(builder, rest, -shift), builder.getInt64Ty());
    rest = builder.CreateFSub(rest, scaled(builder, builder.CreateUIToFP(word, rest->getType()), shift));
    result = builder.CreateOr(builder.CreateShl(builder.CreateZExt(word, type), shift), result);
  }
  return negatedIf(builder, builder.CreateFCmpOLT(number, Constant::getNullValue(number->getType())), result);
}

Value* lower(Instruction& instruction) {
  if (!isa<BinaryOperator, CastInst>(instruction)) return nullptr;
  Value* first = instruction.getOperand(0);
  if (!isWide(instruction.getType()) && !isWide(first->getType())) return nullptr;
  Builder builder(&instruction);
  switch (unsigned opcode = instruction.getOpcode()) {
    case Instruction::UDiv:
    case Instruction::SDiv:
      return divide(builder, first, instruction.getOperand(1), opcode == Instruction::SDiv);
    case Instruction::URem:
    case Instruction::SRem:
      return builder.CreateSub(first, builder.CreateMul(divide(builder, first, instruction.getOperand(1),
                                                               opcode == Instruction::SRem),
                                                        instruction.getOperand(1)));
    case Instruction::UIToFP:
    case Instruction::SIToFP:
      return toFloat(builder, first, instruction.getType(), opcode == Instruction::SIToFP);
    case Instruction::FPToUI:
    case Instruction::FPToSI: return toInteger(builder, first, instruction.getType());
    default: return nullptr;
  }
}

}  // namespace

void lowerWideArithmetic(Module& module) {
  for (Function& function : module)
    for (Instruction& instruction : make_early_inc_range(instructions(function)))
      if (Value* replacement = lower(instruction)) {
        instruction.replaceAllUsesWith(replacement);
        instruction.eraseFromParent();
      }
}

}  // namespace oclc::targets
