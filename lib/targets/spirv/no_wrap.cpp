#include "targets/spirv/no_wrap.hpp"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Operator.h>

namespace oclc::targets::spirv {
namespace {

bool isNoWrapExtension(Encoded instruction) {
  return instruction.opcode() == spv::OpExtension &&
         instruction.text(1) == "SPV_KHR_no_integer_wrap_decoration";
}

}  // namespace

bool keepsNoWrapHints(const Job& job, unsigned maxVersion) {
  if (job.target.kind != bundle::ArtifactKind::Spirv || job.goal == Goal::Object ||
      job.options.optimization != Optimization::Full)
    return false;
  auto hasHints = [](uint32_t version) { return version >= noWrapVersion; };
  return !job.target.argument.empty() && hasHints(maxVersion) &&
         (!job.profile || llvm::any_of(job.profile->device.spirvVersions, hasHints));
}

void dropNoWrapHints(llvm::Function& function) {
  for (llvm::Instruction& instruction : llvm::instructions(function))
    if (llvm::isa<llvm::OverflowingBinaryOperator>(instruction)) instruction.dropPoisonGeneratingFlags();
}

void adoptNoWrapVersion(Words& module) {
  const std::vector<Encoded> declarations = declarationsOf(module);
  if (llvm::none_of(declarations, isNoWrapExtension)) return;
  // An entry point now lists the variables of every storage class, and not only the inputs.
  Words variables;
  for (Encoded instruction : declarations)
    if (instruction.opcode() == spv::OpVariable && instruction[3] != spv::StorageClassInput)
      variables.push_back(instruction[2]);

  rewrite(module, [&](Encoded instruction, Words& result) {
    if (instruction.opcode() == spv::OpEntryPoint) {
      Words operands = instruction.words.drop_front();
      llvm::append_range(operands, variables);
      append(result, spv::OpEntryPoint, operands);
    } else if (instruction.opcode() == spv::OpAtomicCompareExchangeWeak) {
      append(result, spv::OpAtomicCompareExchange, instruction.words.drop_front());  // 1.4 has only this one.
    } else {
      return isNoWrapExtension(instruction);
    }
    return true;
  });
  setVersion(module, noWrapVersion);
}

}  // namespace oclc::targets::spirv
