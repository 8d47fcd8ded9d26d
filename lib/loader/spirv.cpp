#include "loader/spirv.hpp"

#include <algorithm>

#include <cstring>

#include "bundle/format.hpp"

namespace oclc::loader {
namespace {

constexpr uint32_t magic = 0x07230203;
constexpr size_t headerWords = 5;
constexpr uint32_t specIdDecoration = 1;

enum Opcode : uint32_t {
  opExtInstImport = 11,
  opExtInst = 12,
  opMemoryModel = 14,
  opEntryPoint = 15,
  opTypeInt = 21,
  opTypeFloat = 22,
  opSpecConstantTrue = 48,
  opSpecConstantFalse = 49,
  opSpecConstant = 50,
  opFunction = 54,
  opFunctionEnd = 56,
  opFunctionCall = 57,
  opDecorate = 71,
};

uint32_t opcodeOf(uint32_t word) { return word & 0xffff; }
uint32_t lengthOf(uint32_t word) { return word >> 16; }

[[noreturn]] void cutShort() { throw bundle::ReadError("the SPIR-V module is cut short"); }

}  // namespace

bool isSpirv(std::string_view bytes) {
  return bytes.size() >= sizeof magic && bundle::format::readLittleEndian<uint32_t>(bytes.data()) == magic;
}

SpirvModule::SpirvModule(std::string_view bytes) : words_(bytes.size() / sizeof(uint32_t)) {
  if (words_.size() <= headerWords || bytes.size() % sizeof(uint32_t) != 0) cutShort();
  for (size_t i = 0; i < words_.size(); ++i)
    words_[i] = bundle::format::readLittleEndian<uint32_t>(&bytes[i * sizeof(uint32_t)]);

  std::vector<uint32_t> needed;
  std::vector<uint32_t> present;
  bool inFunction = false;
  for (size_t i = headerWords; i < words_.size(); i += lengthOf(words_[i])) {
    uint32_t opcode = opcodeOf(words_[i]);
    uint32_t length = lengthOf(words_[i]);
    if (length == 0 || length > words_.size() - i) cutShort();
    if (opcode == opFunction || opcode == opFunctionEnd) inFunction = opcode == opFunction;
    if (length < 3) continue;
    if (opcode == opMemoryModel) addressBits_ = words_[i + 1] * 32;  // Physical32 is 1, and Physical64 is 2.
    if (opcode == opFunction) present.push_back(words_[i + 2]);
    if (opcode == opEntryPoint) needed.push_back(words_[i + 2]);
    if (opcode == opFunctionCall && length > 3) needed.push_back(words_[i + 3]);
  }
  std::sort(present.begin(), present.end());
  auto isPresent = [&](uint32_t id) { return std::binary_search(present.begin(), present.end(), id); };
  if (inFunction || addressBits_ == 0 || !std::all_of(needed.begin(), needed.end(), isPresent)) cutShort();
}

void SpirvModule::removeExtendedDebugInfo() {
  constexpr char name[] = "OpenCL.DebugInfo.100";
  std::vector<uint32_t> kept(words_.begin(), words_.begin() + headerWords);
  uint32_t set = 0;
  for (size_t i = headerWords; i < words_.size(); i += lengthOf(words_[i])) {
    const uint32_t* instruction = &words_[i];
    uint32_t length = lengthOf(*instruction);
    if (opcodeOf(*instruction) == opExtInstImport && length * sizeof(uint32_t) >= 8 + sizeof name &&
        std::memcmp(instruction + 2, name, sizeof name) == 0)
      set = instruction[1];
    else if (opcodeOf(*instruction) != opExtInst || length < 4 || instruction[3] != set)
      kept.insert(kept.end(), instruction, instruction + length);
  }
  words_ = std::move(kept);
}

size_t SpirvModule::sizeOfSpecConstant(uint32_t id) const {
  uint32_t result = 0;
  std::map<uint32_t, size_t> sizesOfTypes;
  for (size_t i = headerWords; i < words_.size(); i += lengthOf(words_[i])) {
    const uint32_t* instruction = &words_[i];
    uint32_t opcode = opcodeOf(*instruction);
    uint32_t length = lengthOf(*instruction);
    if (length < 3) continue;
    if (opcode == opDecorate && length == 4 && instruction[2] == specIdDecoration && instruction[3] == id)
      result = instruction[1];
    if (opcode == opTypeInt || opcode == opTypeFloat) sizesOfTypes[instruction[1]] = instruction[2] / 8;
    if (opcode >= opSpecConstantTrue && opcode <= opSpecConstant && instruction[2] == result)
      return opcode == opSpecConstant ? sizesOfTypes[instruction[1]] : 1;
  }
  return 0;
}

void SpirvModule::specialize(const bundle::SpecValues& values) {
  std::map<uint32_t, uint64_t> byResult;
  for (size_t i = headerWords; i < words_.size(); i += lengthOf(words_[i])) {
    uint32_t* instruction = &words_[i];
    uint32_t opcode = opcodeOf(*instruction);
    uint32_t length = lengthOf(*instruction);
    if (opcode == opDecorate && length == 4 && instruction[2] == specIdDecoration)
      if (auto value = values.find(instruction[3]); value != values.end())
        byResult[instruction[1]] = value->second;
    if (opcode < opSpecConstantTrue || opcode > opSpecConstant || length < 3) continue;
    auto value = byResult.find(instruction[2]);
    if (value == byResult.end()) continue;
    if (opcode != opSpecConstant)
      *instruction = length << 16 | (value->second != 0 ? opSpecConstantTrue : opSpecConstantFalse);
    if (length > 3) instruction[3] = static_cast<uint32_t>(value->second);
    if (length > 4) instruction[4] = static_cast<uint32_t>(value->second >> 32);
  }
}

}  // namespace oclc::loader
