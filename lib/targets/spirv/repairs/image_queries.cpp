#include <llvm/ADT/DenseSet.h>

#include "targets/spirv/repairs/repairs.hpp"

namespace oclc::targets::spirv {

void dropLevelOfMultisampleQueries(Words& module) {
  llvm::DenseSet<uint32_t> types;
  for (Encoded instruction : declarationsOf(module))
    if (instruction.opcode() == spv::OpTypeImage && instruction[6] != 0) types.insert(instruction[1]);
  if (types.empty()) return;
  llvm::DenseSet<uint32_t> images;
  rewrite(module, [&](Encoded instruction, Words& result) {
    if (instruction.opcode() != spv::OpTypeImage && types.contains(instruction[1]))
      images.insert(instruction[2]);
    if (instruction.opcode() != spv::OpImageQuerySizeLod || !images.contains(instruction[3])) return false;
    append(result, spv::OpImageQuerySize, {instruction[1], instruction[2], instruction[3]});
    return true;
  });
}

}  // namespace oclc::targets::spirv
