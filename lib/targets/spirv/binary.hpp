#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/STLFunctionalExtras.h>

#include <cstdint>
#include <spirv/unified1/spirv.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace oclc::targets::spirv {

using Words = std::vector<uint32_t>;

inline constexpr size_t headerWords = 5;

/// One instruction, within a module's words. Word 0 holds the opcode, as in the specification's tables.
struct Encoded {
  llvm::ArrayRef<uint32_t> words;

  spv::Op opcode() const { return spv::Op(words.front() & spv::OpCodeMask); }
  uint32_t operator[](size_t index) const { return index < words.size() ? words[index] : 0; }
  std::string_view text(size_t index) const;
  /// The index of the word after the text that starts at `index`.
  size_t afterText(size_t index) const { return index + text(index).size() / 4 + 1; }
};

/// In this machine's byte order, whichever the bytes have.
Words toWords(std::string_view bytes);
std::string toBytes(const Words& module);

/// Stops at an instruction whose length is wrong.
std::vector<Encoded> instructionsOf(const Words& module);
/// Those before the first function.
std::vector<Encoded> declarationsOf(const Words& module);

/// Writes the module anew. `replace` is given each instruction and the new module so far, and returns whether
/// it has taken care of the instruction. If not, that is copied.
void rewrite(Words& module, llvm::function_ref<bool(Encoded instruction, Words& result)> replace);

void append(Words& module, spv::Op opcode, llvm::ArrayRef<uint32_t> operands);
void appendText(Words& operands, std::string_view text);

/// Raises the module's bound.
uint32_t newId(Words& module);

/// 120 is 1.2.
unsigned versionOf(const Words& module);
void setVersion(Words& module, unsigned version);

}  // namespace oclc::targets::spirv
