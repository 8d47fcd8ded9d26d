#pragma once

// The passes that several targets need.

#include <llvm/IR/Module.h>

namespace oclc::targets {

/// Does arithmetic, ordering, conversion and switching on booleans in 32 bits. SPIR-V has no such operations,
/// and LLVM 15 converts true to 1.0 for NVIDIA where it is -1.
void widenBooleans(llvm::Function& function);

/// Rewrites division, and conversion from and to floating point, of integers beyond 64 bits in simpler steps.
void lowerWideArithmetic(llvm::Module& module);

/// Turns the moves and fills of memory that SPIR-V has no instruction for into loops.
void lowerMemoryIntrinsics(llvm::Function& function);

/// Does so only for overlapping moves. The GPU back ends would compare addresses of different spaces.
void lowerMemoryMoves(llvm::Function& function);

using TypeTest = llvm::function_ref<bool(const llvm::Type*)>;

/// Has internal functions take and return values of those types through pointers.
void passInMemory(llvm::Module& module, TypeTest needsMemory);

/// Holds for structs, arrays, and integers and vectors of odd sizes. Intel's GPU compiler crashes on an array
/// in a register, and NVIDIA's back end on odd sizes.
bool isAggregateOrOdd(const llvm::Type* type);
void passAggregatesInMemory(llvm::Module& module);

/// Has a function copy each struct that it takes by value, so that it takes a plain pointer to any memory.
void copyByValueArguments(llvm::Function& function);

}  // namespace oclc::targets
