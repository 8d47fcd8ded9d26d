#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/STLExtras.h>

#include "bundle/text.hpp"
#include "targets/spirv/legalize/passes.hpp"
#include "targets/spirv/repairs/repairs.hpp"

namespace oclc::targets::spirv {

void declareHalves(Words& module) {
  Words halfTypes;
  bool isUsed = false;
  for (Encoded instruction : instructionsOf(module)) {
    spv::Op opcode = instruction.opcode();
    if (opcode == spv::OpCapability && instruction[1] == spv::CapabilityFloat16) return;
    if ((opcode == spv::OpTypeFloat && instruction[2] == 16) ||
        (opcode == spv::OpTypeVector && llvm::is_contained(halfTypes, instruction[2])))
      halfTypes.push_back(instruction[1]);
    else
      isUsed |= llvm::is_contained(halfTypes, instruction[1]);
  }
  if (!isUsed) return;
  Words capability;
  append(capability, spv::OpCapability, {spv::CapabilityFloat16});
  module.insert(module.begin() + headerWords, capability.begin(), capability.end());
}

void listInterfaces(Words& module) {
  Words inputs;
  for (Encoded instruction : declarationsOf(module))
    if (instruction.opcode() == spv::OpVariable && instruction[3] == spv::StorageClassInput)
      inputs.push_back(instruction[2]);
  rewrite(module, [&](Encoded instruction, Words& result) {
    if (instruction.opcode() != spv::OpEntryPoint) return false;
    Words operands(instruction.words.begin() + 1, instruction.words.begin() + instruction.afterText(3));
    llvm::append_range(operands, inputs);
    append(result, spv::OpEntryPoint, operands);
    return true;
  });
}

void dropRepeatedDecorations(Words& module) {
  llvm::DenseSet<llvm::ArrayRef<uint32_t>> seen;
  rewrite(module, [&](Encoded instruction, Words&) {
    return instruction.opcode() == spv::OpDecorate && !seen.insert(instruction.words).second;
  });
}

void restoreNames(Words& module) {
  rewrite(module, [](Encoded instruction, Words& result) {
    // It only names Clang, and needs SPIR-V 1.1.
    if (instruction.opcode() == spv::OpModuleProcessed) return true;
    // A function that stands for an intrinsic is named only by its export. spirv-link removes that, and
    // drivers refuse an intrinsic that is not exported.
    if (instruction.opcode() == spv::OpName) return bundle::startsWith(instruction.text(2), intrinsicPrefix);
    if (instruction.opcode() != spv::OpDecorate || instruction[2] != spv::DecorationLinkageAttributes)
      return false;
    llvm::StringRef name = instruction.text(3);
    if (!name.consume_front(userPrefix)) return false;
    Words operands{instruction[1], instruction[2]};
    appendText(operands, name);
    operands.push_back(instruction.words.back());
    append(result, spv::OpDecorate, operands);
    return true;
  });
}

}  // namespace oclc::targets::spirv
