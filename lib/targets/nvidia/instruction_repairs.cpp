#include "targets/nvidia/instruction_repairs.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Config/llvm-config.h>
#include <llvm/Support/FormatVariadic.h>

#include <optional>
#include <stdexcept>

#include "bundle/text.hpp"

namespace oclc::targets::nvidia {
namespace {

using llvm::formatv;
using llvm::StringRef;
using Words = llvm::SmallVector<StringRef, 5>;  ///< An opcode and its operands.

/// `x >> 63 & 255` of a signed x becomes a field beyond the word's end, which reads as zeros. For an unsigned
/// x the mask would have been dropped.
std::optional<std::string> repairField(const Words& words) {
  unsigned start = 0;
  unsigned length = 0;
  if (words[3].getAsInteger(10, start) || words[4].getAsInteger(10, length) || start + length <= 64)
    return std::nullopt;
  return formatv("\tshr.s64 \t{0}, {1}, {2};\n\tbfe.u64 \t{0}, {0}, 0, {3};", words[1], words[2], start,
                 length)
      .str();
}

/// `(long)x << 31` becomes a product with 2^31, which as a signed factor is negative. A product with a
/// negative power of two would have become a shift and a negation.
std::optional<std::string> repairProduct(const Words& words) {
  bool isOfInt = words[0] == "mul.wide.s32" && words[3] == "-2147483648";
  if (!isOfInt && !(words[0] == "mul.wide.s16" && words[3] == "-32768")) return std::nullopt;
  return formatv("\t{0} \t{1}, {2}, {3};\n\tneg.s{4} \t{1}, {1};", words[0], words[1], words[2], words[3],
                 isOfInt ? 64 : 32)
      .str();
}

/// A rotation by a register is a shift into %lhs, and one by `64 - count` in %amt2. Neither takes the count
/// modulo 64.
std::optional<std::string> repairRotationShift(const Words& words) {
  if (words[1] != "%lhs" || !bundle::startsWith(words[3], "%r")) return std::nullopt;
  return formatv("\tand.b32 \t%amt2, {2}, 63;\n\t{0} \t%lhs, {1}, %amt2;", words[0], words[2], words[3])
      .str();
}

std::optional<std::string> repairRotationCount(const Words& words) {
  if (words[1] != "%amt2") return std::nullopt;
  if (words[2] != "64") throw std::logic_error("LLVM's PTX has a rotation of an unknown form");
  return "\tsub.u32 \t%amt2, 64, %amt2;";
}

/// ptxas computes these in 32 bits and does not cut the result, so that -32768 gives 32768.
std::optional<std::string> repairShortNegation(const Words& words) {
  if (words[0] == "neg.s16") return formatv("\tmul.lo.s16 \t{0}, {1}, -1;", words[1], words[2]).str();
  return formatv(
             "\t{{ .reg .b32 %wide; cvt.s32.s16 %wide, {1}; abs.s32 %wide, %wide; cvt.u16.u32 {0}, %wide; }",
             words[1], words[2])
      .str();
}

/// For sm_90, ptxas merges these with a comparison of their result, and takes its answer from the wrong half
/// of the register.
std::optional<std::string> repairShortExtreme(const Words& words) {
  return formatv(
             "\t{{ .reg .b16 %narrow; .reg .b32 %left, %right; mov.b16 %narrow, {3}; cvt.{1}32.{1}16 %left, "
             "%narrow; "
             "mov.b16 %narrow, {4}; cvt.{1}32.{1}16 %right, %narrow; {0}.{1}32 %left, %left, %right; "
             "cvt.u16.u32 {2}, %left; }",
             words[0].take_front(3), words[0].substr(4, 1), words[1], words[2], words[3])
      .str();
}

/// Where x is half of a 64-bit value, ptxas computes `(-x >> n) + y` as `-(x >> n) + y`.
std::optional<std::string> repairIntNegation(const Words& words) {
  return formatv("\tnot.b32 \t{0}, {1};\n\tadd.s32 \t{0}, {0}, 1;", words[1], words[2]).str();
}

/// ptxas turns a choice between -0 and 1 or -1 into a truth value as a float, whose zero is positive. It
/// finds constants in registers too.
std::optional<std::string> repairNegativeZero(const Words& words) {
  auto mayBeZero = [](StringRef operand) { return operand.front() == '%' || operand == "0f80000000"; };
  auto mayBeOne = [](StringRef operand) {
    return operand.front() == '%' || operand == "0f3F800000" || operand == "0fBF800000";
  };
  if (!(mayBeZero(words[2]) && mayBeOne(words[3])) && !(mayBeOne(words[2]) && mayBeZero(words[3])))
    return std::nullopt;
  return formatv("\tselp.b32 \t{0}, {1}, {2}, {3};", words[1], words[2], words[3], words[4]).str();
}

struct Repair {
  const char* opcode;
  size_t operands;
  std::optional<std::string> (*replacement)(const Words&);
};

std::optional<std::string> replacementOf(StringRef line, llvm::ArrayRef<Repair> repairs) {
  Words words;
  llvm::SplitString(line.split("//").first, words, " \t,;");
  if (words.empty() || words[0].front() == '.') return std::nullopt;
  for (const Repair& repair : repairs) {
    if (!llvm::is_contained(words, repair.opcode)) continue;
    if (words[0] != repair.opcode || words.size() != 1 + repair.operands)
      throw std::logic_error("LLVM's PTX has an instruction of an unknown form: " + line.trim().str());
    return repair.replacement(words);
  }
  return std::nullopt;
}

/// Visits each line that the back end wrote.
void replaceLines(std::string& ptx, llvm::function_ref<std::optional<std::string>(StringRef)> replace) {
  std::string repaired;
  bool isInline = false;
  for (StringRef line : llvm::split(StringRef(ptx).rtrim('\n'), '\n')) {
    if (line.contains(" inline asm")) isInline = line.contains("// begin inline asm");
    std::optional<std::string> replacement = isInline ? std::nullopt : replace(line);
    repaired.append(replacement ? StringRef(*replacement) : line) += '\n';
  }
  ptx = std::move(repaired);
}

void applyRepairs(llvm::ArrayRef<Repair> repairs, std::string& ptx) {
  replaceLines(ptx, [&](StringRef line) { return replacementOf(line, repairs); });
}

}  // namespace

void repairBackEndFaults(std::string& ptx) {
  constexpr Repair selections[] = {
      {"bfe.u64", 4, repairField}, {"mul.wide.s16", 3, repairProduct}, {"mul.wide.s32", 3, repairProduct}};
  constexpr Repair rotations[] = {{"shl.b64", 3, repairRotationShift},
                                  {"shr.b64", 3, repairRotationShift},
                                  {"sub.u32", 3, repairRotationCount}};
  if (LLVM_VERSION_MAJOR < 19) applyRepairs(selections, ptx);
  if (LLVM_VERSION_MAJOR < 18) applyRepairs(rotations, ptx);
}

void keepHalfDenormals(std::string& ptx) {
  replaceLines(ptx, [](StringRef line) -> std::optional<std::string> {
    const StringRef opcode = llvm::getToken(line).first;
    // The last type in an opcode is that of its operands.
    const StringRef type = opcode.rsplit('.').second;
    if (!opcode.contains(".ftz.") || (type != "f16" && type != "f16x2")) return std::nullopt;
    auto [before, after] = line.split(".ftz");
    return (before + after).str();
  });
}

void avoidPtxasFaults(std::string& ptx) {
  constexpr Repair faults[] = {{"neg.s16", 2, repairShortNegation}, {"abs.s16", 2, repairShortNegation},
                               {"neg.s32", 2, repairIntNegation},   {"min.s16", 3, repairShortExtreme},
                               {"min.u16", 3, repairShortExtreme},  {"max.s16", 3, repairShortExtreme},
                               {"max.u16", 3, repairShortExtreme},  {"selp.f32", 4, repairNegativeZero}};
  applyRepairs(faults, ptx);
}

}  // namespace oclc::targets::nvidia
