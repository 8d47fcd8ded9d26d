#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/StringRef.h>

#include <map>

#include "targets/spirv/loop_hints.hpp"
#include "targets/spirv/repairs/repairs.hpp"

namespace oclc::targets::spirv {

void writeLoopMerges(Words& module) {
  using RoleAndLoop = std::pair<std::string_view, std::string_view>;
  llvm::DenseMap<uint32_t, RoleAndLoop> roles;
  std::map<RoleAndLoop, uint32_t> blocks;
  for (Encoded instruction : declarationsOf(module)) {
    llvm::StringRef name = instruction.opcode() == spv::OpName ? instruction.text(2) : "";
    if (!name.consume_front(loop_hints::prefix)) continue;
    auto [role, loop] = name.split('.');
    roles[instruction[1]] = {role, loop};
    blocks[{role, loop}] = instruction[1];
  }
  if (roles.empty()) return;

  RoleAndLoop current;
  rewrite(module, [&](Encoded instruction, Words& result) {
    if (instruction.opcode() == spv::OpLabel) current = roles.lookup(instruction[1]);
    auto [role, loop] = current;
    bool unrolls = role == loop_hints::unrolledHeader;
    if (instruction.opcode() == spv::OpBranch && (unrolls || role == loop_hints::rolledHeader))
      append(result, spv::OpLoopMerge,
             {blocks.at({loop_hints::exit, loop}), blocks.at({loop_hints::latch, loop}),
              unrolls ? spv::LoopControlUnrollMask : spv::LoopControlDontUnrollMask});
    return instruction.opcode() == spv::OpName && roles.count(instruction[1]);
  });
}

}  // namespace oclc::targets::spirv
