#include <llvm/ADT/StringSwitch.h>

#include "targets/spirv/legalize/intrinsics.hpp"

namespace oclc::targets::spirv {
namespace {

using namespace llvm;

/// Functions whose arguments and result have one type, and that OpenCL has under the same name.
constexpr StringLiteral sameInOpenCl[] = {
    "acos",     "acosh", "asin",  "asinh", "atan", "atan2",     "atanh",  "cbrt",      "ceil",
    "copysign", "cos",   "cosh",  "erf",   "erfc", "exp",       "exp10",  "exp2",      "expm1",
    "fabs",     "fdim",  "floor", "fma",   "fmax", "fmin",      "fmod",   "hypot",     "lgamma",
    "log",      "log10", "log1p", "log2",  "logb", "nextafter", "pow",    "remainder", "rint",
    "round",    "sin",   "sinh",  "sqrt",  "tan",  "tanh",      "tgamma", "trunc"};

Type* integersLike(const Value* number) {
  return number->getType()->getWithNewType(
      Type::getIntNTy(number->getContext(), number->getType()->getScalarSizeInBits()));
}

/// Unlike fmin and fmax, these give NaN for a NaN and put -0 below +0.
Value* strictExtreme(Builder& builder, Value* a, Value* b, bool lowest) {
  Value* bitsOfA = builder.CreateBitCast(a, integersLike(a));
  Value* bitsOfB = builder.CreateBitCast(b, integersLike(a));
  Value* ofEquals = builder.CreateBitCast(
      lowest ? builder.CreateOr(bitsOfA, bitsOfB) : builder.CreateAnd(bitsOfA, bitsOfB), a->getType());
  Value* ordered = builder.CreateSelect(builder.CreateFCmpOEQ(a, b), ofEquals,
                                        callBuiltIn(builder, lowest ? "fmin" : "fmax", {a, b}));
  return builder.CreateSelect(builder.CreateFCmpUNO(a, b), ConstantFP::getNaN(a->getType()), ordered);
}

/// Each class is a range of the bits without the sign. The mask's bits are those of llvm.is.fpclass.
Value* isOfClass(Builder& builder, Value* number, uint64_t mask) {
  const fltSemantics& format = number->getType()->getScalarType()->getFltSemantics();
  Value* bits = builder.CreateBitCast(number, integersLike(number));
  auto constant = [&](const APInt& value) { return ConstantInt::get(bits->getType(), value); };
  unsigned width = number->getType()->getScalarSizeInBits();
  APInt infinity = APFloat::getInf(format).bitcastToAPInt();
  const APInt bounds[] = {APInt(width, 0),
                          APInt(width, 1),
                          APFloat::getSmallestNormalized(format).bitcastToAPInt(),
                          infinity,
                          infinity + 1,
                          APFloat::getQNaN(format).bitcastToAPInt(),
                          APInt::getSignMask(width)};
  // For zero, subnormal, normal, infinite, signalling and quiet: the bit of the positive and of the negative
  // class.
  constexpr std::pair<int, int> classes[] = {{6, 5}, {7, 4}, {8, 3}, {9, 2}, {0, 0}, {1, 1}};
  Value* size = builder.CreateAnd(bits, constant(APInt::getSignedMaxValue(width)));
  Value* negative = builder.CreateICmpNE(size, bits);
  auto wanted = [&](int bit) { return ConstantInt::getBool(negative->getType(), mask >> bit & 1); };
  Value* result = Constant::getNullValue(negative->getType());
  for (unsigned i = 0; i < std::size(classes); ++i) {
    if (!(mask >> classes[i].first & 1) && !(mask >> classes[i].second & 1)) continue;
    Value* within = builder.CreateICmpULT(builder.CreateSub(size, constant(bounds[i])),
                                          constant(bounds[i + 1] - bounds[i]));
    result = builder.CreateOr(
        builder.CreateAnd(
            within, builder.CreateSelect(negative, wanted(classes[i].second), wanted(classes[i].first))),
        result);
  }
  return result;
}

Value* exponentFor(Builder& builder, Value* number, Value* exponent) {
  exponent = builder.CreateSExtOrTrunc(exponent, exponent->getType()->getWithNewBitWidth(32));
  auto* vector = dyn_cast<VectorType>(number->getType());
  return vector && !exponent->getType()->isVectorTy()
             ? builder.CreateVectorSplat(vector->getElementCount(), exponent)
             : exponent;
}

}  // namespace

Value* lowerFloatIntrinsic(Builder& builder, StringRef name, Values arguments, Type* type) {
  name = StringSwitch<StringRef>(name)
             .Case("minnum", "fmin")
             .Case("maxnum", "fmax")
             .Case("minimumnum", "fmin")
             .Case("maximumnum", "fmax")
             .Case("nearbyint", "rint")
             .Case("roundeven", "rint")
             .Case("powi", "pown")
             .Case("scalbn", "ldexp")
             .Case("fmuladd", "mad")
             .Default(name);
  Value* a = arguments[0];
  if (is_contained(sameInOpenCl, name) || name == "mad") return callBuiltIn(builder, name, arguments);
  if (name == "pown" || name == "ldexp")
    return callBuiltIn(builder, name, {a, exponentFor(builder, a, arguments[1])});
  if (name == "lround" || name == "llround" || name == "lrint" || name == "llrint")
    return builder.CreateFPToSI(callBuiltIn(builder, name.ltrim('l'), a), type);
  if (name == "minimum" || name == "maximum" || name == "fminimum" || name == "fmaximum")
    return strictExtreme(builder, a, arguments[1], name.contains("min"));
  if (name == "is.fpclass") return isOfClass(builder, a, cast<ConstantInt>(arguments[1])->getZExtValue());
  if (name == "canonicalize") return builder.CreateFMul(a, ConstantFP::get(type, 1));
  if (name == "fadd") return builder.CreateFAdd(a, arguments[1]);
  if (name == "fmul") return builder.CreateFMul(a, arguments[1]);
  return nullptr;
}

}  // namespace oclc::targets::spirv
