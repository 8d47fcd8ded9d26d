#pragma once

#include <llvm/IR/IRBuilder.h>

namespace oclc::bounds {

/// The bytes that an instruction touches through one pointer. Both numbers are 64-bit values.
struct Access {
  llvm::Value* pointer;
  llvm::Value* start;  ///< From the pointer.
  llvm::Value* bytes;
  const char* action;  ///< As in a Site.
};

/// What a load, a store, an atomic operation or a call of a built-in touches. The builder stands before it,
/// and gets the arithmetic that this takes.
llvm::SmallVector<Access, 2> accessesOf(llvm::Instruction& instruction, llvm::IRBuilder<>& builder);

/// The number of elements of an asynchronous copy. Null for any other instruction.
llvm::Use* lengthOfGroupCopy(llvm::Instruction& instruction);

/// The built-in function that the instruction calls, if any.
std::string builtInOf(const llvm::Instruction& instruction);

}  // namespace oclc::bounds
