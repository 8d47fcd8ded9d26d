#pragma once

// A PTX module, with every name resolved. Faults in it, or in running it, throw std::runtime_error.

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace ptx {

using Bytes = std::vector<uint8_t>;

/// Each space has a window in the generic one, which starts at its number times 2^32.
enum class Space : uint64_t { Generic, Global, Shared, Local, Const };

constexpr uint64_t windowOf(Space space) { return uint64_t(space) << 32; }

struct Type {
  char kind = 'b';  ///< 'b', 'u', 's', 'f', or 'p' for a predicate.
  unsigned bits = 0;
  bool isPair = false;  ///< f16x2 is two halves in 32 bits.

  uint64_t truncated(uint64_t value) const { return bits < 64 ? value & ((uint64_t(1) << bits) - 1) : value; }
  /// By its sign or by zeros.
  uint64_t extended(uint64_t value) const {
    return kind == 's' ? int64_t(value << (64 - bits)) >> (64 - bits) : truncated(value);
  }
};

struct Operand {
  enum class Kind { Immediate, Register, FrameAddress, Name, List };

  Kind kind = Kind::Immediate;
  uint64_t value = 0;   ///< The number, the register's index, or the offset in the frame.
  uint64_t offset = 0;  ///< Added to an address.
  uint64_t size = 0;    ///< The bytes of a variable in the frame, or the bits of a register.
  bool isNegated = false;
  std::string name;  ///< Of a label, a function or a special register.
  std::vector<Operand> parts;
};

struct Instruction {
  unsigned line = 0;
  std::string opcode;
  std::vector<std::string> modifiers;
  std::vector<Type> types;
  Operand guard{Operand::Kind::Immediate, 1};
  std::vector<Operand> operands;

  bool has(std::string_view modifier) const {
    return std::find(modifiers.begin(), modifiers.end(), modifier) != modifiers.end();
  }
};

/// Its parameters and local variables lie in one frame of local memory.
struct Function {
  std::vector<Operand> results;
  std::vector<Operand> parameters;
  std::vector<Instruction> code;
  std::map<std::string, size_t> labels;
  std::vector<uint64_t> requiredSize;  ///< Of a kernel's groups, if it has one.
  size_t registers = 0;
  size_t frameSize = 0;
};

struct Program {
  std::map<std::string, Function> functions;
  /// The driver keeps shared variables off address zero.
  std::map<Space, Bytes> memory{{Space::Shared, Bytes(1)}};
};

/// What memory and registers hold before they are written, so that no test passes by a lucky zero.
inline constexpr uint8_t garbage = 0xA5;

Program parse(const std::string& text);

}  // namespace ptx
