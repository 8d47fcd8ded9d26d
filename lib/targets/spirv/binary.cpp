#include "targets/spirv/binary.hpp"

#include <cstring>

#include "base/assert.hpp"
#include "targets/spirv/spirv.hpp"

namespace oclc::targets::spirv {
namespace {

std::vector<Encoded> instructionsBefore(const Words& module, spv::Op end) {
  std::vector<Encoded> instructions;
  for (size_t at = headerWords; at < module.size();) {
    size_t count = module[at] >> spv::WordCountShift;
    if (count == 0 || count > module.size() - at || (module[at] & spv::OpCodeMask) == end) break;
    instructions.push_back({{&module[at], count}});
    at += count;
  }
  return instructions;
}

}  // namespace

std::string_view Encoded::text(size_t index) const {
  if (index >= words.size()) return {};
  const auto* start = reinterpret_cast<const char*>(&words[index]);
  return {start, strnlen(start, (words.size() - index) * 4)};
}

bool isSpirv(std::string_view bytes) {
  return bytes.substr(0, 4) == "\x03\x02\x23\x07" || bytes.substr(0, 4) == "\x07\x23\x02\x03";
}

Words toWords(std::string_view bytes) {
  Words module(bytes.size() / 4);
  std::memcpy(module.data(), bytes.data(), module.size() * 4);
  if (!module.empty() && module.front() != spv::MagicNumber)
    for (uint32_t& word : module) word = __builtin_bswap32(word);
  return module;
}

std::string toBytes(const Words& module) {
  return {reinterpret_cast<const char*>(module.data()), module.size() * 4};
}

std::vector<Encoded> instructionsOf(const Words& module) { return instructionsBefore(module, spv::OpMax); }

std::vector<Encoded> declarationsOf(const Words& module) {
  return instructionsBefore(module, spv::OpFunction);
}

void rewrite(Words& module, llvm::function_ref<bool(Encoded, Words&)> replace) {
  OCLC_ASSERT(module.size() >= headerWords);
  Words result(module.begin(), module.begin() + headerWords);
  result.reserve(module.size());
  for (Encoded instruction : instructionsOf(module))
    if (!replace(instruction, result))
      result.insert(result.end(), instruction.words.begin(), instruction.words.end());
  module = std::move(result);
}

void append(Words& module, spv::Op opcode, llvm::ArrayRef<uint32_t> operands) {
  module.push_back((operands.size() + 1) << spv::WordCountShift | opcode);
  module.insert(module.end(), operands.begin(), operands.end());
}

void appendText(Words& operands, std::string_view text) {
  size_t start = operands.size();
  operands.resize(start + text.size() / 4 + 1);
  std::memcpy(&operands[start], text.data(), text.size());
}

uint32_t newId(Words& module) {
  constexpr size_t idBound = 3;
  return module[idBound]++;
}

unsigned versionOf(const Words& module) {
  return (module[1] >> 16 & 0xFF) * 100 + (module[1] >> 8 & 0xFF) * 10;
}

void setVersion(Words& module, unsigned version) { module[1] = version / 100 << 16 | version / 10 % 10 << 8; }

Header headerOf(std::string_view bytes) {
  Words module = toWords(bytes);
  Header header{module.size() < headerWords ? 0 : versionOf(module)};
  for (Encoded instruction : declarationsOf(module))
    if (instruction.opcode() == spv::OpMemoryModel)
      header.addressBits = instruction[1] == spv::AddressingModelPhysical32 ? 32 : 64;
  return header;
}

}  // namespace oclc::targets::spirv
