#include "targets/nvidia/registers.hpp"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/PatternMatch.h>

#include "targets/nvidia/inline_ptx.hpp"

namespace oclc::targets::nvidia {
namespace {

using namespace llvm;

bool isOnlyReadAndWritten(const AllocaInst& variable) {
  return all_of(variable.users(), [&](const User* user) {
    const auto* store = dyn_cast<StoreInst>(user);
    const Type* accessed = store ? store->getValueOperand()->getType() : user->getType();
    return cast<Instruction>(user)->isLifetimeStartOrEnd() ||
           (isa<LoadInst, StoreInst>(user) && accessed == variable.getAllocatedType());
  });
}

}  // namespace

void hideValue(Instruction& integer) {
  const bool isLong = integer.getType()->isIntegerTy(64);
  IRBuilder<> builder(isa<PHINode>(integer) ? &*integer.getParent()->getFirstInsertionPt()
                                            : integer.getNextNode());
  CallInst* call = callPureAssembly(builder, isLong ? "mov.b64 $0, $1;" : "mov.b32 $0, $1;",
                                    isLong ? "=l,l" : "=r,r", &integer);
  integer.replaceUsesWithIf(call, [&](const Use& use) { return use.getUser() != call; });
}

void relaxVolatileIntegers(Function& function) {
  for (Instruction& instruction : function.getEntryBlock()) {
    auto* variable = dyn_cast<AllocaInst>(&instruction);
    if (!variable || !isOnlyReadAndWritten(*variable)) continue;
    if (!variable->getAllocatedType()->isIntegerTy(32) && !variable->getAllocatedType()->isIntegerTy(64))
      continue;
    for (User* user : variable->users()) {
      if (auto* store = dyn_cast<StoreInst>(user)) store->setVolatile(false);
      if (auto* load = dyn_cast<LoadInst>(user); load && load->isVolatile()) {
        load->setVolatile(false);
        hideValue(*load);
      }
    }
  }
}

void narrowSums(Function& function) {
  for (Instruction& instruction : make_early_inc_range(instructions(function))) {
    using namespace PatternMatch;
    Value* narrow = nullptr;
    Value* wide = nullptr;
    if (!match(&instruction, m_Trunc(m_c_Add(m_ZExtOrSExt(m_Value(narrow)), m_Value(wide)))) ||
        narrow->getType() != instruction.getType())
      continue;
    IRBuilder<> builder(&instruction);
    instruction.replaceAllUsesWith(builder.CreateAdd(narrow, builder.CreateTrunc(wide, narrow->getType())));
    instruction.eraseFromParent();
  }
}

}  // namespace oclc::targets::nvidia
