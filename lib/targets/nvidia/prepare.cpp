#include "targets/nvidia/prepare.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/IntrinsicsNVPTX.h>

#include "targets/native/linking.hpp"
#include "targets/nvidia/address_spaces.hpp"
#include "targets/nvidia/pointer_casts.hpp"

namespace oclc::targets::nvidia {
namespace {

/// Clang takes every call in OpenCL C for a possible barrier, and no loop with one is unrolled by a count
/// that is unknown. An intrinsic says for itself, and of the libraries' assembly only volatile can be one.
void clearConvergence(llvm::Instruction& instruction) {
  auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction);
  if (!call) return;
  const auto* assembly = llvm::dyn_cast<llvm::InlineAsm>(call->getCalledOperand());
  if (assembly ? !assembly->hasSideEffects() : llvm::isa<llvm::IntrinsicInst>(call)) call->setNotConvergent();
}

/// libclc reads its table of the bits of 2/pi as vectors, from any byte, and claims that they are aligned.
void correctAlignment(llvm::Instruction& instruction) {
  if (auto* load = llvm::dyn_cast<llvm::LoadInst>(&instruction))
    if (llvm::getUnderlyingObject(load->getPointerOperand())->getName() == "PIBITS_TBL")
      load->setAlignment(llvm::Align());
}

/// LLVM 19 notes in this attribute what it has concluded of a result. Earlier ones have none of that name.
template <typename FunctionOrCall>
void forgetResultRange(FunctionOrCall& returning) {
  if (auto range = llvm::Attribute::getAttrKindFromName("range"); range != llvm::Attribute::None)
    returning.removeRetAttr(range);
}

/// libclc lets signed integers overflow where OpenCL defines the result, as for abs(INT_MIN), and comes with
/// what the optimizer has concluded from that.
void allowOverflow(llvm::Instruction& instruction) {
  if (llvm::isa<llvm::ZExtInst>(instruction)) instruction.dropPoisonGeneratingFlags();
  if (auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction)) forgetResultRange(*call);
  if (llvm::isa<llvm::OverflowingBinaryOperator>(instruction)) instruction.setHasNoSignedWrap(false);
  if (auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
      call && call->getIntrinsicID() == llvm::Intrinsic::abs)
    call->setArgOperand(1, llvm::ConstantInt::getFalse(call->getContext()));
}

/// libdevice's round sends a half to the even neighbour, but the optimizer takes it for C's.
void correctRounding(llvm::Instruction& instruction) {
  namespace ids = llvm::Intrinsic;
  auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
  if (!call || !llvm::is_contained({ids::nvvm_round_f, ids::nvvm_round_ftz_f, ids::nvvm_round_d},
                                   static_cast<ids::NVVMIntrinsics>(call->getIntrinsicID())))
    return;
  call->replaceAllUsesWith(llvm::IRBuilder<>(call).CreateUnaryIntrinsic(ids::rint, call->getArgOperand(0)));
  call->eraseFromParent();
}

}  // namespace

bool linkBuiltins(llvm::Module& module, const std::vector<native::Library*>& libraries,
                  Diagnostics& diagnostics) {
  llvm::SmallPtrSet<const llvm::Function*, 32> own;
  for (const llvm::Function& function : module)
    if (!function.isDeclaration()) own.insert(&function);
  if (!native::linkLibraries(module, libraries, diagnostics)) return false;

  for (llvm::Function& function : module) {
    if (function.isDeclaration() || own.contains(&function)) continue;
    for (const char* attribute : {"target-cpu", "target-features", "no-builtins", "frame-pointer"})
      function.removeFnAttr(attribute);
    forgetResultRange(function);
    for (llvm::Instruction& instruction : llvm::make_early_inc_range(llvm::instructions(function))) {
      clearConvergence(instruction);
      correctAlignment(instruction);
      allowOverflow(instruction);
      correctRounding(instruction);
    }
  }
  return true;
}

void renameInternalSymbols(llvm::Module& module) {
  unsigned count = 0;
  for (llvm::GlobalValue& symbol : module.global_values()) {
    if (!symbol.hasLocalLinkage()) continue;
    std::string name = symbol.getName().str();
    for (char& c : name)
      if (!llvm::isAlnum(c)) c = '_';
    symbol.setName(name + (name.empty() ? "_$" : "$") + std::to_string(count++));
  }
}

void reserveNullConstant(llvm::Module& module) {
  if (hasNullPointer(module, constantSpace)) module.appendModuleInlineAsm(".const .align 128 .b8 $null[4];");
}

}  // namespace oclc::targets::nvidia
