#include "targets/spirv/workarounds/passes.hpp"

namespace oclc::targets::spirv {

using namespace llvm;

void reducePrintfResults(Module& module) {
  Function* printf = module.getFunction("printf");
  if (!printf) return;
  for (User* user : printf->users()) {
    auto* call = cast<CallInst>(user);
    if (call->use_empty()) continue;
    Value* sign = IRBuilder<>(call->getNextNode()).CreateAShr(call, 31);
    call->replaceUsesWithIf(sign, [&](const Use& use) { return use.getUser() != sign; });
  }
}

}  // namespace oclc::targets::spirv
