#include <llvm/Transforms/Utils/Local.h>

#include "targets/spirv/workarounds/passes.hpp"

namespace oclc::targets::spirv {

using namespace llvm;

void demoteArrayPhis(Function& function) {
  for (BasicBlock& block : function)
    for (PHINode& merge : make_early_inc_range(block.phis()))
      if (merge.getType()->isArrayTy()) DemotePHIToStack(&merge);
}

}  // namespace oclc::targets::spirv
