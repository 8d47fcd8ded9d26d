#include "targets/nvidia/sign_bits.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/FormatVariadic.h>

namespace oclc::targets::nvidia {
namespace {

using llvm::StringRef;

/// A line of PTX.
struct Statement {
  explicit Statement(StringRef line) : text(line) {
    llvm::SplitString(line.split("//").first, words, " \t,;{}[]");
    if (words.size() < 3 || line.count(';') != 1) return;
    operation = words[0].split('.').first;
    type = words[0].rsplit('.').second;
  }

  bool isOnFloats() const { return type.take_front() == "f"; }
  bool changesSign() const { return isOnFloats() && (operation == "abs" || operation == "neg"); }
  bool passesBitsOn() const {
    return changesSign() || (isOnFloats() && (operation == "mov" || operation == "selp"));
  }

  bool treatsNansAlike() const {
    static const llvm::StringSet<> arithmetic{"add", "cos", "cvt", "div", "ex2",   "fma",  "lg2",  "max",
                                              "min", "mul", "rcp", "sin", "rsqrt", "setp", "sqrt", "sub"};
    return isOnFloats() && arithmetic.contains(operation);
  }

  StringRef text;
  llvm::SmallVector<StringRef, 5> words;  ///< The opcode, the result and the operands.
  StringRef operation;                    ///< Empty unless the line is one instruction.
  StringRef type;
};

/// The registers whose bits reach something other than arithmetic, among other words.
llvm::StringSet<> seenAsBits(llvm::ArrayRef<Statement> function) {
  llvm::StringMap<llvm::SmallVector<StringRef, 3>> origins;
  llvm::SmallVector<StringRef> pending;
  for (const Statement& statement : function) {
    if (statement.passesBitsOn())
      llvm::append_range(origins[statement.words[1]], llvm::drop_begin(statement.words, 2));
    else if (!statement.treatsNansAlike())
      llvm::append_range(pending, statement.words);
  }
  llvm::StringSet<> seen;
  while (!pending.empty())
    if (StringRef name = pending.pop_back_val(); seen.insert(name).second)
      llvm::append_range(pending, origins.lookup(name));
  return seen;
}

std::string withIntegerLogic(const Statement& change) {
  const unsigned width = change.type == "f64" ? 64 : change.type == "f16" ? 16 : 32;
  const uint64_t signs = change.type == "f16x2" ? 0x80008000 : uint64_t{1} << (width - 1);
  const bool negates = change.operation == "neg";
  return llvm::formatv("\t{0}.b{1} \t{2}, {3}, {4:x};", negates ? "xor" : "and", width, change.words[1],
                       change.words[2], negates ? signs : ~signs & llvm::maxUIntN(width));
}

void appendExact(llvm::ArrayRef<Statement> function, std::string& ptx) {
  const bool changesSigns = llvm::any_of(function, [](const Statement& each) { return each.changesSign(); });
  const llvm::StringSet<> seen = changesSigns ? seenAsBits(function) : llvm::StringSet<>();
  bool isInline = false;
  for (const Statement& statement : function) {
    if (statement.text.contains(" inline asm")) isInline = statement.text.contains("// begin inline asm");
    if (!isInline && statement.changesSign() && seen.contains(statement.words[1]))
      ptx += withIntegerLogic(statement);
    else
      ptx += statement.text;
    ptx += '\n';
  }
}

}  // namespace

void keepSignsExact(std::string& ptx) {
  std::string exact;
  std::vector<Statement> function;
  for (StringRef line : llvm::split(StringRef(ptx).rtrim('\n'), '\n')) {
    // Each function numbers its registers anew.
    if (line.contains(".entry ") || line.contains(".func ")) appendExact(std::exchange(function, {}), exact);
    function.emplace_back(line);
  }
  appendExact(function, exact);
  ptx = std::move(exact);
}

}  // namespace oclc::targets::nvidia
