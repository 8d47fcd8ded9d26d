#pragma once

#include <llvm/IR/Module.h>

#include "job/diagnostic.hpp"

// The passes that bring a module within what SPIR-V can hold, in the order in which pipeline.cpp runs them.
// They share no analysis, so each is a plain function.
namespace oclc::targets::spirv {

/// What the translator sees before the name of each function that it might mistake for a built-in.
inline constexpr llvm::StringLiteral usersPrefix = "oclc.user.";

/// How the translator begins the name of a function that stands for an intrinsic.
inline constexpr llvm::StringLiteral intrinsicPrefix = "spirv.llvm_";

/// Renames the user's functions that look like built-ins, which the translator knows only by name.
void renameUsersFunctions(llvm::Module& module);

/// Keeps lines, functions, and the variables that are scalars, short vectors or pointers. The translator's
/// description of any other type is invalid, in one version of SPIRV-Tools or in all.
void simplifyDebugInfo(llvm::Module& module);

/// Intel's CPU runtime makes too many rounds of `for (i = 0; i <= n; i++)` if the counter might wrap. This
/// tells it that a plain signed counter does not, and hides the test of any other loop that may have that
/// form.
void protectInclusiveLoops(llvm::Module& module);

/// Works out constant expressions of vectors, such as as_int2(3L), which SPIR-V cannot hold.
void foldVectorConstants(llvm::Module& module);

/// Keeps samplers out of variables in every mode. The translator gives a parameter another type than those.
void promoteSamplers(llvm::Function& function);

/// Compares queues and events by their bits, and makes their null values from bits, as drivers do for source.
void lowerHandleBits(llvm::Function& function);

/// Keeps arrays out of phis, where Intel's GPU compiler crashes on them.
void demoteArrayPhis(llvm::Function& function);

/// Adds a loop's counter, or a constant, to an index in 64 bits. Drivers do so for source, since an int may
/// not overflow, and then see consecutive addresses. SPIR-V before 1.4 cannot tell them that.
void widenIndices(llvm::Function& function);

/// Adds a zero that no optimizer sees through to a work-item's id, against two faults of Intel's CPU runtime.
/// Where an id is narrowed and extended again, it merges the two steps and then gathers what is consecutive.
/// And it aligns the registers that it saves on the stack only for source.
void addHiddenZeros(llvm::Function& function);

/// Gives each kernel that is also called a copy for its callers: SPIR-V cannot call an entry point.
void separateCalledKernels(llvm::Module& module);

/// Drops the rounding mode of a conversion between integers, and makes a shuffle of a broadcast from a place
/// that is not constant. SPIR-V 1.3 has neither.
void replaceBuiltIns(llvm::Module& module);

/// Computes without the driver what one gets wrong: mad_sat of 32 and 64 bits on Intel's CPU runtime, and abs
/// of the least integer on PoCL.
void expandIntegerBuiltIns(llvm::Module& module);

/// Gives work-item functions their values for a dimension above 2. In SPIR-V that is an index out of range.
void guardDimensions(llvm::Module& module);

/// With many kernels, has them ask for their work-item's place through a few functions. For each kernel, the
/// translator visits every use of these built-ins.
void shareWorkItemQueries(llvm::Module& module);

/// SPIR-V needs constant fence flags, memory orders and scopes, so one that is not becomes the strongest.
/// It also compares and exchanges only integers.
void lowerSynchronization(llvm::Module& module);

/// Replaces the intrinsics and C library calls that Clang's __builtin functions become.
void lowerIntrinsics(llvm::Function& function);

/// Turns the atomic operations that SPIR-V lacks into compare-exchange loops.
void lowerAtomics(llvm::Function& function);

/// Removes freeze, and the hints that would only raise the SPIR-V version.
void removeHints(llvm::Function& function);

/// Gives each array of no elements one, as SPIR-V requires: extern tables, and flexible members.
void fillEmptyArrays(llvm::Module& module, Log& log);

/// Replaces integers and vectors of widths that SPIR-V lacks.
void legalizeTypes(llvm::Module& module, Log& log);

/// Puts each a * b + c that may be fused into a function with the name that the translator gives a lowered
/// intrinsic. Drivers built on it restore the intrinsic, which they fold, fuse and vectorize as in source.
/// Others find a `mad` there.
void wrapContractions(llvm::Module& module);

/// Does the same for assumptions, whose function is empty. Their own instruction needs an extension.
void wrapAssumptions(llvm::Module& module);

/// Leaves only the sign of printf's result, which must be 0 or -1. Intel's CPU runtime counts characters.
void reducePrintfResults(llvm::Module& module);

/// Passes printf each string as a pointer to its first byte. With opaque pointers, the translator would give
/// all formats the array type of the first.
void typePrintfStrings(llvm::Module& module);

/// Gives a select of vectors a vector of conditions, which SPIR-V before 1.4 requires.
void splatSelects(llvm::Function& function);

/// Gives each loop with an unroll hint the blocks that OpLoopMerge needs, named as in loop_hints.hpp.
void markLoopHints(llvm::Function& function);

/// Lets a block reach a block with phis by one edge only, for OpPhi lists each parent once.
void splitRepeatedEdges(llvm::Function& function);

/// Removes unreachable blocks and orders the rest so that each follows its dominator.
void orderBlocks(llvm::Function& function);

/// Gives an error, with its line, for whatever is left that SPIR-V or this version of it cannot hold.
void checkExpressible(const llvm::Module& module, unsigned maxVersion, Log& log);

}  // namespace oclc::targets::spirv
