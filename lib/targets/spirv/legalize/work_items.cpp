#include <llvm/IR/IRBuilder.h>
#include <llvm/Support/Regex.h>

#include "analysis/unit.hpp"
#include "base/assert.hpp"
#include "targets/spirv/legalize/passes.hpp"
#include "targets/spirv/legalize/types.hpp"

namespace oclc::targets::spirv {

using namespace llvm;

namespace {

Function* wrap(Function& query, Value* dimension) {
  Function* function = Function::Create(query.getFunctionType(), GlobalValue::InternalLinkage,
                                        userPrefix + query.getName(), query.getParent());
  function->setCallingConv(CallingConv::SPIR_FUNC);
  function->addFnAttr(Attribute::AlwaysInline);
  IRBuilder<> builder(BasicBlock::Create(query.getContext(), "", function));
  SmallVector<Value*, 1> arguments;
  if (!query.arg_empty()) arguments.push_back(dimension ? dimension : function->getArg(0));
  builder.CreateRet(callFunction(builder, query.getName(), query.getReturnType(), arguments));
  return function;
}

}  // namespace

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
      OCLC_ASSERT(call->arg_size() == 1);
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

void shareWorkItemQueries(Module& module) {
  constexpr size_t fewKernels = 100;
  if (size_t(count_if(module, analysis::isKernel)) <= fewKernels) return;
  const Regex isQuery("^_Z[0-9]+get_(global|local|group|num|work|enqueued|(max_)?sub_group)_[a-z_]+[jv]$");
  for (Function& query : module) {
    if (!query.isDeclaration() || analysis::isUserDefined(query) || !isQuery.match(query.getName())) continue;
    // One function for each dimension, for drivers do best with a constant one.
    DenseMap<Value*, Function*> shared;
    for (User* user : SmallVector<User*>(query.users())) {
      auto* call = cast<CallInst>(user);
      Value* dimension = call->arg_empty() ? nullptr : call->getArgOperand(0);
      if (dimension && !isa<Constant>(dimension)) dimension = nullptr;
      Function*& function = shared[dimension];
      if (!function) function = wrap(query, dimension);
      call->setCalledFunction(function);
    }
  }
}

}  // namespace oclc::targets::spirv
