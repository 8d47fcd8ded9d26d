#include <llvm/IR/IRBuilder.h>

#include "targets/spirv/passes/passes.hpp"

namespace oclc::targets::spirv {

using namespace llvm;

void guardDimensions(Module& module) {
  constexpr unsigned dimensions = 3;
  constexpr std::pair<const char*, unsigned> valuesBeyond[] = {
      {"_Z13get_global_idj", 0},     {"_Z12get_local_idj", 0},           {"_Z12get_group_idj", 0},
      {"_Z17get_global_offsetj", 0}, {"_Z15get_global_sizej", 1},        {"_Z14get_local_sizej", 1},
      {"_Z14get_num_groupsj", 1},    {"_Z23get_enqueued_local_sizej", 1}};
  for (auto [name, value] : valuesBeyond) {
    Function* query = module.getFunction(name);
    if (!query) continue;
    for (User* user : SmallVector<User*>(query->users())) {
      auto* call = cast<CallInst>(user);
      Value* dimension = call->getArgOperand(0);
      if (auto* known = dyn_cast<ConstantInt>(dimension); known && known->getZExtValue() < dimensions)
        continue;
      IRBuilder<> builder(call);
      Value* exists = builder.CreateICmpULT(dimension, builder.getInt32(dimensions));
      Instruction* guarded = call->clone();
      guarded->setOperand(0, builder.CreateSelect(exists, dimension, builder.getInt32(0)));
      call->replaceAllUsesWith(
          builder.CreateSelect(exists, builder.Insert(guarded), ConstantInt::get(call->getType(), value)));
      call->eraseFromParent();
    }
  }
}

}  // namespace oclc::targets::spirv
