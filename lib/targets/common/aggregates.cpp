#include <llvm/IR/IRBuilder.h>

#include "analysis/llvm_version.hpp"
#include "targets/common/passes.hpp"

namespace oclc::targets {
namespace {

using namespace llvm;

AllocaInst* newVariable(Function& function, Type* type) {
  return IRBuilder<>(&*function.getEntryBlock().begin()).CreateAlloca(type);
}

Instruction* afterVariables(Function& function) {
  return &*find_if(function.getEntryBlock(), [](const Instruction& each) { return !isa<AllocaInst>(each); });
}

/// A pointer for the result comes last.
FunctionType* withPointers(const Function& function, TypeTest needsMemory) {
  auto passed = [&](Type* type) {
    return needsMemory(type)
               ? analysis::pointerTo(type, function.getParent()->getDataLayout().getAllocaAddrSpace())
               : type;
  };
  SmallVector<Type*> parameters(map_range(function.getFunctionType()->params(), passed));
  Type* result = function.getReturnType();
  if (!needsMemory(result)) return FunctionType::get(result, parameters, false);
  parameters.push_back(passed(result));
  return FunctionType::get(Type::getVoidTy(function.getContext()), parameters, false);
}

void moveBody(Function& old, Function& function, TypeTest needsMemory) {
  for (BasicBlock& block : make_early_inc_range(old)) {
    block.removeFromParent();
    block.insertInto(&function);
  }
  IRBuilder<> builder(afterVariables(function));
  for (auto [from, to] : zip(old.args(), function.args()))
    from.replaceAllUsesWith(needsMemory(from.getType()) ? builder.CreateLoad(from.getType(), &to)
                                                        : cast<Value>(&to));
  for (BasicBlock& block : function) {
    auto* exit = dyn_cast<ReturnInst>(block.getTerminator());
    if (!exit || !needsMemory(old.getReturnType())) continue;
    builder.SetInsertPoint(exit);
    builder.CreateStore(exit->getReturnValue(), function.getArg(old.arg_size()));
    builder.CreateRetVoid();
    exit->eraseFromParent();
  }
}

void redirect(CallInst& call, Function& function, TypeTest needsMemory) {
  IRBuilder<> builder(&call);
  SmallVector<Value*> arguments(call.args());
  for (Value*& argument : arguments)
    if (needsMemory(argument->getType())) {
      Value* copy = newVariable(*call.getFunction(), argument->getType());
      builder.CreateStore(std::exchange(argument, copy), copy);
    }
  if (needsMemory(call.getType())) arguments.push_back(newVariable(*call.getFunction(), call.getType()));
  CallInst* redirected = builder.CreateCall(&function, arguments);
  redirected->setCallingConv(call.getCallingConv());
  redirected->setAttributes(function.getAttributes());
  call.replaceAllUsesWith(needsMemory(call.getType()) ? builder.CreateLoad(call.getType(), arguments.back())
                                                      : cast<Value>(redirected));
  call.eraseFromParent();
}

/// Without those that describe the old types, or say that no memory is touched.
AttributeList attributesWithPointers(const Function& old, TypeTest needsMemory) {
  LLVMContext& context = old.getContext();
  AttributeList attributes = old.getAttributes().removeAttributesAtIndex(context, AttributeList::ReturnIndex);
  for (const char* name :
       {"inaccessiblememonly", "memory", "readnone", "readonly", "speculatable", "writeonly"})
    if (Attribute::AttrKind kind = Attribute::getAttrKindFromName(name))
      attributes = attributes.removeFnAttribute(context, kind);
  for (const Argument& argument : old.args())
    attributes = needsMemory(argument.getType())
                     ? attributes.removeParamAttributes(context, argument.getArgNo())
                     : attributes.removeParamAttribute(context, argument.getArgNo(), Attribute::Returned);
  return attributes;
}

}  // namespace

bool isAggregateOrOdd(const Type* type) {
  unsigned lanes = type->isVectorTy() ? cast<FixedVectorType>(type)->getNumElements() : 1;
  return type->isAggregateType() || (lanes != 3 && !isPowerOf2_32(lanes)) ||
         (type->isIntOrIntVectorTy() &&
          (type->getScalarSizeInBits() > 64 || !isPowerOf2_32(type->getScalarSizeInBits())));
}

void passAggregatesInMemory(Module& module) { passInMemory(module, isAggregateOrOdd); }

void passInMemory(Module& module, TypeTest needsMemory) {
  for (Function& old : make_early_inc_range(module)) {
    if (!old.hasLocalLinkage() || none_of(old.getFunctionType()->subtypes(), needsMemory) ||
        old.hasAddressTaken())
      continue;
    Function* function =
        Function::Create(withPointers(old, needsMemory), old.getLinkage(), old.getAddressSpace());
    module.getFunctionList().insert(old.getIterator(), function);
    function->takeName(&old);
    function->copyAttributesFrom(&old);
    function->copyMetadata(&old, 0);
    function->setAttributes(attributesWithPointers(old, needsMemory));
    moveBody(old, *function, needsMemory);
    for (User* call : make_early_inc_range(old.users()))
      redirect(*cast<CallInst>(call), *function, needsMemory);
    old.eraseFromParent();
  }
}

void copyByValueArguments(Function& function) {
  const DataLayout& layout = function.getParent()->getDataLayout();
  for (Argument& argument : function.args()) {
    if (!argument.hasByValAttr()) continue;
    if (!function.isDeclaration()) {
      AllocaInst* copy = newVariable(function, argument.getParamByValType());
      copy->setAlignment(std::max(copy->getAlign(), argument.getParamAlign().valueOrOne()));
      argument.replaceAllUsesWith(copy);
      IRBuilder<> builder(afterVariables(function));
      builder.CreateMemCpy(copy, copy->getAlign(), &argument, argument.getParamAlign(),
                           layout.getTypeAllocSize(copy->getAllocatedType()));
    }
    argument.removeAttr(Attribute::ByVal);
    for (User* user : function.users())
      if (auto* call = dyn_cast<CallInst>(user)) {
        call->removeParamAttr(argument.getArgNo(), Attribute::ByVal);
        // `tail` promises that the function reads no variable of its caller's, and now it does.
        call->setTailCall(false);
      }
  }
}

}  // namespace oclc::targets
