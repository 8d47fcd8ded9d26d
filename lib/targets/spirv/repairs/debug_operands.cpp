#include <spirv/unified1/OpenCLDebugInfo100.h>

#include "targets/spirv/repairs/repairs.hpp"

namespace oclc::targets::spirv {

void repairDebugOperands(Words& module) {
  uint32_t debugSet = 0;
  for (Encoded instruction : declarationsOf(module))
    if (instruction.opcode() == spv::OpExtInstImport && instruction.text(2) == "OpenCL.DebugInfo.100")
      debugSet = instruction[1];
  if (!debugSet) return;

  // The translator's own reader cannot do without a source's text, so that becomes an empty one.
  uint32_t emptyText = 0;
  rewrite(module, [&](Encoded instruction, Words& result) {
    if (instruction.opcode() == spv::OpString && !emptyText)
      append(result, spv::OpString, {emptyText = newId(result), 0});
    if (instruction.opcode() != spv::OpExtInst || instruction[3] != debugSet) return false;
    Words operands = instruction.words.drop_front();
    if (instruction[4] == OpenCLDebugInfo100DebugFunction) operands.resize(14);
    if (instruction[4] == OpenCLDebugInfo100DebugSource) {
      operands.resize(5);
      operands.push_back(emptyText);
    }
    append(result, spv::OpExtInst, operands);
    return true;
  });
}

}  // namespace oclc::targets::spirv
