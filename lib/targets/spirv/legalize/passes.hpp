#pragma once

#include <llvm/IR/Module.h>

#include "job/diagnostic.hpp"

// The passes that bring a module within what SPIR-V can hold. pipeline.cpp has their names and their order.
// They share no analysis, so each is a plain function.
namespace oclc::targets::spirv {

/// What the translator sees before the name of each function that it might mistake for a built-in.
inline constexpr llvm::StringLiteral userPrefix = "oclc.user.";

/// How the translator begins the name of a function that stands for an intrinsic.
inline constexpr llvm::StringLiteral intrinsicPrefix = "spirv.llvm_";

/// Renames the user's functions that look like built-ins, which the translator knows only by name.
void renameUserFunctions(llvm::Module& module);

/// Keeps lines, functions, and the variables that are scalars, short vectors or pointers. The translator's
/// description of any other type is invalid, in one version of SPIRV-Tools or in all.
void simplifyDebugInfo(llvm::Module& module);

/// Moves variables into registers and drops dead instructions, which makes a module quicker to translate.
void tidy(llvm::Module& module);

/// Works out constant expressions of vectors, such as as_int2(3L), which SPIR-V cannot hold.
void foldVectorConstants(llvm::Module& module);

/// Keeps samplers out of variables in every mode. The translator gives a parameter another type than those.
void promoteSamplers(llvm::Function& function);

/// Compares queues and events by their bits, and makes their null values from bits, as drivers do for source.
void lowerHandleBits(llvm::Function& function);

/// Gives each kernel that is also called a copy for its callers: SPIR-V cannot call an entry point.
void separateCalledKernels(llvm::Module& module);

/// Drops the rounding mode of a conversion between integers and the fourth lane of an image's gradients, and
/// makes shuffles of a broadcast from a place that is not constant. SPIR-V 1.3 has none of them.
void replaceBuiltIns(llvm::Module& module);

/// Gives Intel's broadcasts, reductions and scans the names of Khronos', which have the same instructions,
/// and hides from the translator those of Intel's functions that are to stay imports.
void renameIntelBuiltIns(llvm::Module& module);

/// Names the instruction of each integer dot product, which older translators take for one of floats, and
/// computes Arm's by arithmetic.
void lowerDotProducts(llvm::Module& module);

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

/// Removes what lowering left without a use, and LLVM's own lists of used and annotated symbols.
void removeLeftovers(llvm::Module& module);

/// Gives each array of no elements one, as SPIR-V requires: extern tables, and flexible members.
void fillEmptyArrays(llvm::Module& module, Diagnostics& diagnostics);

/// Replaces integers and vectors of widths that SPIR-V lacks.
void legalizeTypes(llvm::Module& module, Diagnostics& diagnostics);

/// Has each assumption call an empty function, which drivers built on the translator take for the intrinsic.
/// Its own instruction needs an extension.
void wrapAssumptions(llvm::Module& module);

/// Passes printf each string as a pointer to its first byte. With opaque pointers, the translator would give
/// all formats the array type of the first.
void typePrintfStrings(llvm::Module& module);

/// Has a phi take a copy of a conversion that saturates or rounds. The translator renumbers a value that is
/// used before its definition, and leaves those decorations on the old number.
void copyMergedConversions(llvm::Function& function);

/// Gives a select of vectors a vector of conditions, which SPIR-V before 1.4 requires.
void splatSelects(llvm::Function& function);

/// Gives each loop with an unroll hint the blocks that OpLoopMerge needs, named as in loop_hints.hpp.
void markLoopHints(llvm::Function& function);

/// Lets a block reach a block with phis by one edge only, for OpPhi lists each parent once.
void splitRepeatedEdges(llvm::Function& function);

/// Removes unreachable blocks and orders the rest so that each follows its dominator.
void orderBlocks(llvm::Function& function);

/// Gives an error, with its line, for whatever is left that SPIR-V or this version of it cannot hold.
void checkExpressible(const llvm::Module& module, unsigned maxVersion, Diagnostics& diagnostics);

}  // namespace oclc::targets::spirv
