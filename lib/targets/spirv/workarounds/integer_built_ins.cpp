#include <llvm/Support/Regex.h>

#include "targets/spirv/legalize/types.hpp"
#include "targets/spirv/workarounds/passes.hpp"

namespace oclc::targets::spirv {
namespace {

using namespace llvm;

/// The exact result is a pair of words, and fits if the high one only extends the low one.
Value* saturatedMultiplyAdd(Builder& builder, const CallInst& call, bool isSigned) {
  Value* a = call.getArgOperand(0);
  Value* b = call.getArgOperand(1);
  Value* c = call.getArgOperand(2);
  Type* type = call.getType();
  unsigned width = type->getScalarSizeInBits();
  auto extension = [&](Value* word) {
    return isSigned ? builder.CreateAShr(word, width - 1) : Constant::getNullValue(type);
  };
  Value* low = builder.CreateAdd(builder.CreateMul(a, b), c);
  Value* carry = builder.CreateZExt(builder.CreateICmpULT(low, c), type);
  Value* high = builder.CreateAdd(callBuiltIn(builder, "mul_hi", {a, b}, isSigned), carry);
  high = builder.CreateAdd(high, extension(c));
  APInt greatest = isSigned ? APInt::getSignedMaxValue(width) : APInt::getMaxValue(width);
  Value* bound = builder.CreateXor(extension(high), ConstantInt::get(type, greatest));
  return builder.CreateSelect(builder.CreateICmpEQ(high, extension(low)), low, bound);
}

/// Of abs_diff(a, b), and of abs(a) with zero for b.
Value* distance(Builder& builder, const CallInst& call) {
  Value* a = call.getArgOperand(0);
  Value* b = call.arg_size() > 1 ? call.getArgOperand(1) : Constant::getNullValue(a->getType());
  Value* isLess = builder.CreateICmpSLT(a, b);
  Value* negated = builder.CreateSub(b, a);
  return builder.CreateSelect(isLess, negated, call.arg_size() > 1 ? builder.CreateSub(a, b) : a);
}

}  // namespace

void expandIntegerBuiltIns(Module& module) {
  static const Regex faulty("^_Z((3abs|8abs_diff)(Dv[0-9]+_)?[csil]|7mad_sat(Dv[0-9]+_)?([ijl]))");
  replaceMatchingCalls(module, faulty, [](Builder& builder, CallInst& call, ArrayRef<StringRef> groups) {
    return groups[5].empty() ? distance(builder, call)
                             : saturatedMultiplyAdd(builder, call, groups[5] != "j");
  });
}

}  // namespace oclc::targets::spirv
