// Rounding is LLVM's software arithmetic, which has every mode. The hardware's approximations are as exact
// as the C library makes them, so a test of those needs a tolerance.

#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/APSInt.h>

#include <cmath>
#include <optional>
#include <stdexcept>

#include "arithmetic.hpp"

namespace ptx {
namespace {

using llvm::APFloat;
using llvm::RoundingMode;

const llvm::fltSemantics& formatOf(Type type) {
  return type.bits == 16   ? APFloat::IEEEhalf()
         : type.bits == 32 ? APFloat::IEEEsingle()
                           : APFloat::IEEEdouble();
}

/// The mode that a modifier such as .rz names, or with the suffix "i", .rzi.
std::optional<RoundingMode> roundingOf(const Instruction& instruction, const std::string& suffix = "") {
  if (instruction.has("rn" + suffix)) return RoundingMode::NearestTiesToEven;
  if (instruction.has("rz" + suffix)) return RoundingMode::TowardZero;
  if (instruction.has("rm" + suffix)) return RoundingMode::TowardNegative;
  if (instruction.has("rp" + suffix)) return RoundingMode::TowardPositive;
  return std::nullopt;
}

APFloat flushed(const Instruction& instruction, const APFloat& number) {
  bool flushes = instruction.has("ftz") && number.isDenormal();
  return flushes ? APFloat::getZero(number.getSemantics(), number.isNegative()) : number;
}

APFloat numberOf(const Instruction& instruction, Type type, uint64_t bits) {
  return flushed(instruction, {formatOf(type), llvm::APInt(type.bits, type.truncated(bits))});
}

uint64_t bitsOf(const Instruction& instruction, Type type, APFloat number) {
  bool inexact = false;
  number.convert(formatOf(type), roundingOf(instruction).value_or(RoundingMode::NearestTiesToEven), &inexact);
  if (instruction.has("sat") && (number.isNaN() || number.isNegative())) return 0;
  if (instruction.has("sat")) number = llvm::minnum(number, APFloat(formatOf(type), 1));
  // Only doubles keep a NaN's payload.
  if (number.isNaN() && type.bits < 64) return type.truncated(-1) >> 1;
  return flushed(instruction, number).bitcastToAPInt().getZExtValue();
}

bool compare(const std::string& relation, double a, double b) {
  if (std::isunordered(a, b)) return relation == "nan" || relation.back() == 'u';
  std::string ordered = relation.substr(0, 2);
  if (ordered == "eq" || ordered == "ne") return (a == b) == (ordered == "eq");
  if (ordered == "lt" || ordered == "ge") return (a < b) == (ordered == "lt");
  if (ordered == "gt" || ordered == "le") return (a > b) == (ordered == "gt");
  return relation == "num";
}

double approximate(const std::string& operation, double x) {
  if (operation == "sqrt") return std::sqrt(x);
  if (operation == "rsqrt") return 1 / std::sqrt(x);
  if (operation == "sin") return std::sin(x);
  if (operation == "cos") return std::cos(x);
  if (operation == "ex2") return std::exp2(x);
  if (operation == "lg2") return std::log2(x);
  throw std::runtime_error("unknown instruction");
}

}  // namespace

uint64_t computeFloat(const std::string& operation, const Instruction& instruction, const Inputs& in) {
  Type type = instruction.types.at(0);
  if (type.isPair) {
    Instruction ofHalf = instruction;
    ofHalf.types[0] = {'f', 16};
    return computeFloat(operation, ofHalf, {in[0] >> 16, in[1] >> 16, in[2] >> 16}) << 16 |
           computeFloat(operation, ofHalf, in);
  }
  APFloat a = numberOf(instruction, type, in[0]);
  APFloat b = numberOf(instruction, type, in[1]);
  RoundingMode mode = roundingOf(instruction).value_or(RoundingMode::NearestTiesToEven);
  if (operation == "setp")
    return compare(instruction.modifiers.front(), a.convertToDouble(), b.convertToDouble());
  if (operation == "copysign") return APFloat::copySign(b, a).bitcastToAPInt().getZExtValue();

  if (operation == "add")
    a.add(b, mode);
  else if (operation == "sub")
    a.subtract(b, mode);
  else if (operation == "mul")
    a.multiply(b, mode);
  else if (operation == "div")
    a.divide(b, mode);
  else if (operation == "fma" || operation == "mad")
    a.fusedMultiplyAdd(b, numberOf(instruction, type, in[2]), mode);
  else if (operation == "rcp")
    a = APFloat(formatOf(type), 1) / a;
  else if ((operation == "abs" || operation == "neg") && a.isNaN())
    return ~uint64_t{0} >> (64 - type.bits);  // Any NaN will do, so this is the least helpful one.
  else if (operation == "abs" || operation == "neg")
    a = operation == "abs" ? llvm::abs(a) : -a;
  else if (operation == "min" || operation == "max")
    a = a.isNaN() ? b : b.isNaN() ? a : operation == "min" ? llvm::minimum(a, b) : llvm::maximum(a, b);
  else
    a = APFloat(approximate(operation, a.convertToDouble()));
  return bitsOf(instruction, type, a);
}

uint64_t convert(const Instruction& instruction, uint64_t bits) {
  Type to = instruction.types.at(0);
  Type from = instruction.types.at(1);
  if (from.kind != 'f' && to.kind != 'f') {
    if (instruction.has("sat")) throw std::runtime_error("unknown modifier");
    return to.extended(from.extended(bits));
  }
  if (from.kind != 'f') {
    APFloat exact(APFloat::IEEEquad());
    exact.convertFromAPInt({64, from.extended(bits)}, from.kind == 's', RoundingMode::TowardZero);
    return bitsOf(instruction, to, exact);
  }
  APFloat number = numberOf(instruction, from, bits);
  if (std::optional<RoundingMode> mode = roundingOf(instruction, "i")) number.roundToIntegral(*mode);
  if (to.kind == 'f') return bitsOf(instruction, to, number);
  if (number.isNaN()) return to.extended(to.bits == 64 || from.bits == 64 ? uint64_t(1) << (to.bits - 1) : 0);
  llvm::APSInt saturated(to.bits, to.kind != 's');
  bool isExact = false;
  number.convertToInteger(saturated, RoundingMode::TowardZero, &isExact);
  return to.extended(saturated.getZExtValue());
}

}  // namespace ptx
