#pragma once

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>

// The passes that are there for one driver. A module is valid without them. targets/workarounds.hpp has the
// driver and version of each.
namespace oclc::targets::spirv {

/// Intel's CPU runtime makes too many rounds of `for (i = 0; i <= n; i++)` if the counter might wrap. This
/// tells it that a plain signed counter does not, and hides the test of any other loop that may have that
/// form.
void protectInclusiveLoops(llvm::Module& module);

/// Merges an array element by element. Intel's GPU compiler fails on one in a phi.
void splitArrayPhis(llvm::Function& function);

/// Writes min, max, clamp, mul24 and mad24 of scalar integers as instructions, where neighbouring work-items
/// get one result. From SPIR-V, Intel's CPU runtime takes that to differ, and then gathers each load that it
/// indexes. The other calls stay, for without them it vectorizes kernels that it would not from source.
void expandIndexBuiltIns(llvm::Module& module);

/// Adds a loop's counter, or a constant, to an index in 64 bits. Drivers do so for source, since an int may
/// not overflow, and then see consecutive addresses. SPIR-V before 1.4 cannot tell them that.
void widenIndices(llvm::Function& function);

/// Adds a zero that no optimizer sees through to a work-item's id, against two faults of Intel's CPU runtime.
/// Where an id is narrowed and extended again, it merges the two steps and then gathers what is consecutive.
/// And it aligns the registers that it saves on the stack only for source.
void addHiddenZeros(llvm::Function& function);

/// Computes without the driver what one gets wrong: mad_sat of 32 and 64 bits on Intel's CPU runtime, and abs
/// and abs_diff on PoCL, where the result is above the greatest signed integer.
void expandIntegerBuiltIns(llvm::Module& module);

/// Puts each a * b + c that may be fused into a function with the name that the translator gives a lowered
/// intrinsic. Drivers built on it restore the intrinsic, which they fold, fuse and vectorize as in source.
/// Others find a `mad` there.
void wrapContractions(llvm::Module& module);

/// Leaves only the sign of printf's result, which must be 0 or -1. Intel's CPU runtime counts characters.
void reducePrintfResults(llvm::Module& module);

/// Has the work-items make each asynchronous copy at once, and turns the wait into a barrier. PoCL 6 lacks
/// the wait_group_events of a program without generic pointers. The module must be the whole program.
void makeCopiesSynchronous(llvm::Module& module);

/// Drops `noinline` from each function that leads to a built-in that knows its work-item or group. PoCL 6
/// must inline those, and from SPIR-V does not override the hint.
void allowInliningOfWorkItemUsers(llvm::Module& module);

/// Calls a built-in function on parts of vectors that are over 256 bits wide. On a processor without AVX-512,
/// PoCL 6 passes such arguments wrongly from SPIR-V.
void splitWideBuiltIns(llvm::Module& module);

/// A 32-bit zero that no optimizer sees through.
llvm::Value* hiddenZero(llvm::IRBuilder<>& builder);

}  // namespace oclc::targets::spirv
