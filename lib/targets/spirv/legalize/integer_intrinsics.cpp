#include "targets/spirv/legalize/intrinsics.hpp"

namespace oclc::targets::spirv {
namespace {

using namespace llvm;

unsigned widthOf(const Value* value) { return value->getType()->getScalarSizeInBits(); }
Constant* like(const Value* value, uint64_t number) { return ConstantInt::get(value->getType(), number); }
bool hasBuiltIns(const Value* value) {
  return widthOf(value) > 1 && !isOddInteger(value->getType()->getScalarType());
}

Value* countOnes(Builder& builder, Value* value) {
  if (hasBuiltIns(value)) return callBuiltIn(builder, "popcount", value);
  Type* word = value->getType()->getWithNewBitWidth(64);
  Value* count = Constant::getNullValue(word);
  for (unsigned shift = 0; shift < widthOf(value); shift += 64)
    count = builder.CreateAdd(
        countOnes(builder, builder.CreateZExtOrTrunc(builder.CreateLShr(value, shift), word)), count);
  return builder.CreateZExtOrTrunc(count, value->getType());
}

Value* countLeadingZeros(Builder& builder, Value* value) {
  if (hasBuiltIns(value)) return callBuiltIn(builder, "clz", value);
  for (unsigned shift = 1; shift < widthOf(value); shift *= 2)
    value = builder.CreateOr(value, builder.CreateLShr(value, shift));
  return countOnes(builder, builder.CreateNot(value));
}

/// Reverses the order of groups of bits, by swapping ever larger neighbours.
Value* reverse(Builder& builder, Value* value, unsigned groupWidth) {
  unsigned width = PowerOf2Ceil(widthOf(value));
  Value* bits = builder.CreateZExt(value, value->getType()->getWithNewBitWidth(width));
  for (unsigned span = groupWidth; span < width; span *= 2) {
    Constant* mask =
        ConstantInt::get(bits->getType(), APInt::getSplat(width, APInt::getLowBitsSet(2 * span, span)));
    bits = builder.CreateOr(builder.CreateShl(builder.CreateAnd(bits, mask), span),
                            builder.CreateAnd(builder.CreateLShr(bits, span), mask));
  }
  return builder.CreateTrunc(builder.CreateLShr(bits, width - widthOf(value)), value->getType());
}

/// The opposite shift is in two steps, because one by the whole width is undefined.
Value* funnelShift(Builder& builder, Values arguments, bool left) {
  Value* high = arguments[0];
  Value* low = arguments[1];
  Value* distance = builder.CreateURem(arguments[2], like(high, widthOf(high)));
  Value* opposite = builder.CreateSub(like(high, widthOf(high) - 1), distance);
  if (left)
    return builder.CreateOr(builder.CreateShl(high, distance),
                            builder.CreateLShr(builder.CreateLShr(low, 1), opposite));
  return builder.CreateOr(builder.CreateLShr(low, distance),
                          builder.CreateShl(builder.CreateShl(high, 1), opposite));
}

struct Checked {
  Value* result;
  Value* overflowed;
};

/// `operation` is "sadd", "umul" or the like.
Checked checked(Builder& builder, StringRef operation, Value* a, Value* b) {
  bool isSigned = operation.front() == 's';
  operation = operation.drop_front();
  if (operation == "mul") {
    Type* wide = a->getType()->getWithNewBitWidth(2 * widthOf(a));
    Value* exact =
        builder.CreateMul(builder.CreateIntCast(a, wide, isSigned), builder.CreateIntCast(b, wide, isSigned));
    Value* result = builder.CreateTrunc(exact, a->getType());
    return {result, builder.CreateICmpNE(exact, builder.CreateIntCast(result, wide, isSigned))};
  }
  bool adds = operation == "add";
  Value* result = adds ? builder.CreateAdd(a, b) : builder.CreateSub(a, b);
  if (!isSigned) return {result, adds ? builder.CreateICmpULT(result, a) : builder.CreateICmpULT(a, b)};
  return {result, builder.CreateIsNeg(builder.CreateAnd(builder.CreateXor(result, a),
                                                        builder.CreateXor(adds ? result : a, b)))};
}

Value* saturated(Builder& builder, StringRef operation, Value* a, Value* b) {
  auto [result, overflowed] = checked(builder, operation, a, b);
  auto constant = [&](const APInt& value) { return ConstantInt::get(a->getType(), value); };
  Value* bound = operation == "uadd"   ? constant(APInt::getMaxValue(widthOf(a)))
                 : operation == "usub" ? like(a, 0)
                                       : builder.CreateSelect(builder.CreateIsNeg(a),
                                                              constant(APInt::getSignedMinValue(widthOf(a))),
                                                              constant(APInt::getSignedMaxValue(widthOf(a))));
  return builder.CreateSelect(overflowed, bound, result);
}

/// The comparison that "smin", "umax", "scmp" and the like start from.
Value* isLess(Builder& builder, StringRef name, Value* a, Value* b) {
  return name.front() == 's' ? builder.CreateICmpSLT(a, b) : builder.CreateICmpULT(a, b);
}

}  // namespace

Value* lowerIntegerIntrinsic(Builder& builder, StringRef name, Values arguments, Type* type) {
  Value* a = arguments[0];
  Value* b = arguments.size() > 1 ? arguments[1] : nullptr;
  if (name == "ctpop") return countOnes(builder, a);
  if (name == "ctlz") return countLeadingZeros(builder, a);
  // OpenCL has ctz only from 2.0 on.
  if (name == "cttz")
    return countOnes(builder, builder.CreateAnd(builder.CreateNot(a), builder.CreateSub(a, like(a, 1))));
  if (name == "bswap") return reverse(builder, a, 8);
  if (name == "bitreverse") return reverse(builder, a, 1);
  if (name == "abs") return builder.CreateSelect(builder.CreateIsNeg(a), builder.CreateNeg(a), a);
  if (name == "fshl" || name == "fshr") return funnelShift(builder, arguments, name == "fshl");
  if (name == "add") return builder.CreateAdd(a, b);
  if (name == "mul") return builder.CreateMul(a, b);
  if (name == "and") return builder.CreateAnd(a, b);
  if (name == "or") return builder.CreateOr(a, b);
  if (name == "xor") return builder.CreateXor(a, b);

  StringRef rest = name.drop_front();
  if (rest == "min") return builder.CreateSelect(isLess(builder, name, a, b), a, b);
  if (rest == "max") return builder.CreateSelect(isLess(builder, name, a, b), b, a);
  if (rest == "cmp")
    return builder.CreateSub(builder.CreateZExt(isLess(builder, name, b, a), type),
                             builder.CreateZExt(isLess(builder, name, a, b), type));
  if (rest == "add.sat" || rest == "sub.sat") return saturated(builder, name.take_front(4), a, b);
  if (!name.consume_back(".with.overflow")) return nullptr;
  auto [result, overflowed] = checked(builder, name, a, b);
  return builder.CreateInsertValue(builder.CreateInsertValue(UndefValue::get(type), result, 0), overflowed,
                                   1);
}

}  // namespace oclc::targets::spirv
