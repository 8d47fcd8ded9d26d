#include <llvm/IR/InstIterator.h>

#include "targets/spirv/legalize/types.hpp"
#include "targets/spirv/workarounds/first_id.hpp"
#include "targets/spirv/workarounds/passes.hpp"

namespace oclc::targets::spirv {
namespace {

using namespace llvm;

bool isExtended(const Value* value) {
  return any_of(value->users(), [](const User* user) { return isa<SExtInst, ZExtInst>(user); });
}

/// As in `int i = get_global_id(0)` with `data[i]` or `data[i + k]`.
bool narrowsForIndex(const User* user) {
  return isa<TruncInst>(user) && user->getType()->isIntegerTy(32) &&
         (isExtended(user) || any_of(user->users(), isExtended));
}

/// Vectors of eight work-items soon exceed the registers.
bool keepsVector(const Instruction& instruction) {
  return isa<PHINode>(instruction) && instruction.getType()->isVectorTy();
}

/// From 1 to 3, which optimizers do not know.
Value* dimensions(Builder& builder) {
  return callFunction(builder, "_Z12get_work_dimv", builder.getInt32Ty(), {});
}

/// x86 picks the lane from a copy on the stack, for which it aligns the whole frame.
Value* zeroFromVector(Builder& builder) {
  const uint32_t lanes[] = {0, 0, 0, 0, 1, 1, 1, 1};
  Value* vector = ConstantDataVector::get(builder.getContext(), lanes);
  return builder.CreateExtractElement(vector, dimensions(builder));
}

/// Intel's runtime may crash on `get_global_id(0) + x == 0` where it does not without the sum.
bool takesZero(const Use& use) { return !(isa<CallInst>(use.get()) && isa<ICmpInst>(use.getUser())); }

void add(Instruction& id, Value* (*makeZero)(Builder&)) {
  Builder builder(id.getNextNode());
  Value* sum = builder.CreateAdd(&id, builder.CreateZExt(makeZero(builder), id.getType()));
  id.replaceUsesWithIf(sum, [&](const Use& use) { return use.getUser() != sum && takesZero(use); });
}

}  // namespace

Value* hiddenZero(Builder& builder) { return builder.CreateLShr(dimensions(builder), 2); }

void addHiddenZeros(Function& function) {
  SmallVector<Instruction*> ids;
  for (Instruction& instruction : instructions(function))
    if (isFirstId(instruction)) ids.push_back(&instruction);
  for (Instruction* id : ids)
    for (User* user : SmallVector<User*>(id->users()))
      if (narrowsForIndex(user)) add(*cast<Instruction>(user), hiddenZero);
  auto id = find_if(ids, [](const Instruction* each) { return any_of(each->uses(), takesZero); });
  if (id != ids.end() && any_of(instructions(function), keepsVector)) add(**id, zeroFromVector);
}

}  // namespace oclc::targets::spirv
