#include <llvm/ADT/StringSwitch.h>
#include <llvm/Support/Regex.h>

#include "analysis/address_spaces.hpp"
#include "analysis/llvm_version.hpp"
#include "targets/spirv/legalize/passes.hpp"
#include "targets/spirv/legalize/types.hpp"
#include "targets/spirv/workarounds/passes.hpp"

namespace oclc::targets::spirv {
namespace {

using namespace llvm;

/// Integers of the size of what a copy moves. Null for any other function.
Type* elementOfCopy(const Function& function) {
  const Regex copy("^_Z[0-9]+async_work_group_(strided_)?copyPU3AS[13](Dv([0-9]+)_)?(Dh|[achstijflmd])");
  SmallVector<StringRef, 5> groups;
  if (!copy.match(function.getName(), &groups)) return nullptr;
  unsigned bits = StringSwitch<unsigned>(groups[4])
                      .Cases("a", "c", "h", 8)
                      .Cases("s", "t", "Dh", 16)
                      .Cases("i", "j", "f", 32)
                      .Default(64);
  Type* scalar = Type::getIntNTy(function.getContext(), bits);
  unsigned lanes = 0;
  if (groups[3].getAsInteger(10, lanes)) return scalar;
  return FixedVectorType::get(scalar, lanes == 3 ? 4 : lanes);
}

/// Of `copy(to, from, count[, stride])`. The work-items take the elements in turn.
void defineCopy(Function& copy, Type* element) {
  auto newBlock = [&] { return BasicBlock::Create(copy.getContext(), "", &copy); };
  BasicBlock* entry = newBlock();
  BasicBlock* test = newBlock();
  BasicBlock* body = newBlock();
  BasicBlock* done = newBlock();
  Value* count = copy.getArg(2);
  Type* size = count->getType();

  Builder builder(entry);
  Value* first = ConstantInt::get(size, 0);
  Value* items = ConstantInt::get(size, 1);
  for (unsigned dimension = 0; dimension < 3; ++dimension) {
    auto ask = [&](StringRef query) {
      return callFunction(builder, query, size, {builder.getInt32(dimension)});
    };
    first = builder.CreateAdd(first, builder.CreateMul(items, ask("_Z12get_local_idj")));
    items = builder.CreateMul(items, ask("_Z14get_local_sizej"));
  }
  builder.CreateBr(test);

  builder.SetInsertPoint(test);
  PHINode* index = builder.CreatePHI(size, 2);
  index->addIncoming(first, entry);
  builder.CreateCondBr(builder.CreateICmpULT(index, count), body, done);

  builder.SetInsertPoint(body);
  auto addressIn = [&](Value* buffer) {
    unsigned space = buffer->getType()->getPointerAddressSpace();
    bool isStrided = copy.arg_size() == 4 && space == analysis::globalSpace;
    Value* elements = builder.CreatePointerCast(buffer, analysis::pointerTo(element, space));
    return builder.CreateGEP(element, elements, isStrided ? builder.CreateMul(index, copy.getArg(3)) : index);
  };
  Value* value = builder.CreateLoad(element, addressIn(copy.getArg(1)));
  builder.CreateStore(value, addressIn(copy.getArg(0)));
  index->addIncoming(builder.CreateAdd(index, items), body);
  builder.CreateBr(test);

  builder.SetInsertPoint(done);
  builder.CreateRetVoid();
}

/// The new function has no event among its types, on which PoCL 7.1 would crash.
void replaceCopy(Function& builtIn, Type* element) {
  auto* type = FunctionType::get(Type::getVoidTy(builtIn.getContext()),
                                 builtIn.getFunctionType()->params().drop_back(), false);
  Function* copy =
      Function::Create(type, GlobalValue::InternalLinkage, userPrefix + "group_copy", builtIn.getParent());
  defineCopy(*copy, element);
  for (User* user : make_early_inc_range(builtIn.users())) {
    auto* call = cast<CallInst>(user);
    SmallVector<Value*> arguments(call->args());
    call->replaceAllUsesWith(arguments.pop_back_val());
    Builder builder(call);
    callFunction(builder, copy->getName(), type->getReturnType(), arguments);
    call->eraseFromParent();
  }
  builtIn.eraseFromParent();
}

}  // namespace

void makeCopiesSynchronous(Module& module) {
  Function* wait = module.getFunction("_Z17wait_group_eventsiP9ocl_event");
  if (!wait || wait->use_empty()) return;
  SmallVector<std::pair<Function*, Type*>> copies;
  for (Function& function : module) {
    if (&function == wait || !function.isDeclaration() || !function.getName().contains("ocl_event")) continue;
    Type* element = elementOfCopy(function);
    // The event of an extension's copy needs the driver's own wait.
    if (!element) return;
    copies.emplace_back(&function, element);
  }
  for (auto [copy, element] : copies) replaceCopy(*copy, element);
  for (User* user : make_early_inc_range(wait->users())) {
    auto* call = cast<CallInst>(user);
    Builder builder(call);
    constexpr unsigned localAndGlobalFence = 3;
    callFunction(builder, "_Z7barrierj", builder.getVoidTy(), {builder.getInt32(localAndGlobalFence)});
    call->eraseFromParent();
  }
  wait->eraseFromParent();
}

}  // namespace oclc::targets::spirv
