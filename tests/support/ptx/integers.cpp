#include <stdexcept>

#include "arithmetic.hpp"

namespace ptx {
namespace {

__extension__ using Wide = __int128;

bool compare(const std::string& relation, Wide a, Wide b) {
  if (relation == "eq" || relation == "ne") return (a == b) == (relation == "eq");
  if (relation == "lt" || relation == "lo") return a < b;
  if (relation == "le" || relation == "ls") return a <= b;
  if (relation == "gt" || relation == "hi") return a > b;
  if (relation == "ge" || relation == "hs") return a >= b;
  throw std::runtime_error("unknown relation");
}

uint64_t product(const Instruction& instruction, Wide a, Wide b) {
  __extension__ auto exact = static_cast<unsigned __int128>(a) * b;
  return instruction.has("hi") ? exact >> instruction.types[0].bits : exact;
}

uint64_t extractField(Type type, uint64_t value, unsigned start, unsigned length) {
  uint64_t field = 0;
  bool fill = type.kind == 's' && length && value >> std::min(start + length - 1, type.bits - 1) & 1;
  for (unsigned i = 0; i < type.bits; ++i)
    field |= (i < length && start + i < type.bits ? value >> (start + i) & 1 : fill) << i;
  return field;
}

uint64_t insertField(Type type, uint64_t field, uint64_t value, unsigned start, unsigned length) {
  for (unsigned i = 0; i < length && start + i < type.bits; ++i)
    value = (value & ~(uint64_t(1) << (start + i))) | (field >> i & 1) << (start + i);
  return value;
}

/// Each of four selectors picks one of eight bytes, or that byte's sign.
uint64_t permute(uint64_t bytes, unsigned selectors) {
  uint64_t result = 0;
  for (unsigned i = 0; i < 4; ++i, selectors >>= 4) {
    uint64_t byte = bytes >> 8 * (selectors & 7) & 0xFF;
    result |= (selectors & 8 ? (byte >> 7) * 0xFF : byte) << 8 * i;
  }
  return result;
}

uint64_t computeBits(const std::string& operation, const Instruction& instruction, const Inputs& in) {
  Type type = instruction.types[0];
  auto [a, b, c, d] = in;
  uint64_t bits = Type{'u', type.bits}.truncated(a);
  uint64_t pair = b << 32 | uint32_t(a);
  uint32_t distance = b;
  if (operation == "and") return a & b;
  if (operation == "or") return a | b;
  if (operation == "xor") return a ^ b;
  if (operation == "not") return ~a;
  if (operation == "shl") return distance < type.bits ? a << distance : 0;
  if (operation == "shr" && type.kind == 's') return int64_t(type.extended(a)) >> std::min(distance, 63U);
  if (operation == "shr") return distance < type.bits ? bits >> distance : 0;
  if (operation == "shf") {
    distance = instruction.has("clamp") ? std::min(uint32_t(c), 32U) : c & 31;
    return instruction.has("l") ? pair << distance >> 32 : pair >> distance;
  }
  if (operation == "popc") return __builtin_popcountll(bits);
  if (operation == "clz") return bits ? __builtin_clzll(bits) - (64 - type.bits) : type.bits;
  if (operation == "bfe") return extractField(type, a, b & 0xFF, c & 0xFF);
  if (operation == "bfi") return insertField(type, a, b, c & 0xFF, d & 0xFF);
  if (operation == "prmt" && instruction.modifiers.size() == 1) return permute(pair, c);
  if (operation != "brev") throw std::runtime_error("unknown instruction");
  uint64_t reversed = 0;
  for (unsigned i = 0; i < type.bits; ++i) reversed = reversed << 1 | (a >> i & 1);
  return reversed;
}

}  // namespace

uint64_t computeInteger(const std::string& operation, const Instruction& instruction, Inputs in,
                        bool& carry) {
  Type type = instruction.types.at(0);
  auto numberOf = [](Type as, uint64_t bits) {
    return as.kind == 's' ? Wide(int64_t(as.extended(bits))) : Wide(as.truncated(bits));
  };
  Wide a = numberOf(type, in[0]);
  Wide b = numberOf(type, in[1]);
  if (instruction.has("sat")) throw std::runtime_error("unknown modifier");

  bool adds = operation == "add" || operation == "addc";
  if (adds || operation == "sub" || operation == "subc") {
    Wide term = Wide(type.truncated(in[1])) + (operation.back() == 'c' && carry);
    Wide sum = Wide(type.truncated(in[0])) + (adds ? term : -term);
    if (instruction.has("cc")) carry = sum >> type.bits != 0;
    return sum;
  }
  if (operation == "mul") return product(instruction, a, b);
  if (operation == "mad") return product(instruction, a, b) + in[2];
  if (operation == "mul24" && instruction.has("lo"))
    return numberOf({type.kind, 24}, in[0]) * numberOf({type.kind, 24}, in[1]);
  if (operation == "dp4a") {
    for (unsigned bit = 0; bit < 32; bit += 8)
      in[2] +=
          numberOf({type.kind, 8}, in[0] >> bit) * numberOf({instruction.types.at(1).kind, 8}, in[1] >> bit);
    return in[2];
  }
  if (operation == "div") return b ? a / b : -1;
  if (operation == "rem") return b ? a % b : -1;
  if (operation == "abs") return a < 0 ? -a : a;
  if (operation == "neg") return -a;
  if (operation == "min") return std::min(a, b);
  if (operation == "max") return std::max(a, b);
  if (operation == "setp") return compare(instruction.modifiers.front(), a, b);
  if (operation == "exch") return b;
  if (operation == "cas") return a == b ? in[2] : a;
  return computeBits(operation, instruction, in);
}

}  // namespace ptx
