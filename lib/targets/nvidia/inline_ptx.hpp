#pragma once

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InlineAsm.h>

namespace oclc::targets::nvidia {

/// A name as the text of LLVM's inline assembly has it, where a dollar sign is doubled.
inline std::string escapedName(llvm::StringRef name) {
  std::string text;
  for (char c : name) text.append(c == '$' ? 2 : 1, c);
  return text;
}

/// Emits PTX whose result depends on its operands alone, and has the type of each of them.
inline llvm::CallInst* callPureAssembly(llvm::IRBuilder<>& builder, llvm::StringRef text,
                                        llvm::StringRef constraints, llvm::ArrayRef<llvm::Value*> operands) {
  const llvm::SmallVector<llvm::Type*> types(operands.size(), operands.front()->getType());
  auto* signature = llvm::FunctionType::get(types.front(), types, /*isVarArg=*/false);
  llvm::CallInst* call = builder.CreateCall(
      llvm::InlineAsm::get(signature, text, constraints, /*hasSideEffects=*/false), operands);
  call->setDoesNotAccessMemory();
  call->setDoesNotThrow();
  call->addFnAttr(llvm::Attribute::WillReturn);
  return call;
}

}  // namespace oclc::targets::nvidia
