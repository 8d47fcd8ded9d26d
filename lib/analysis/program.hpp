#pragma once

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/Module.h>

#include "job/diagnostic.hpp"

// Making one whole program of modules, and the checks that every target needs.
namespace oclc::analysis {

using Symbols = llvm::SetVector<llvm::GlobalObject*>;

/// The roots, and every function and variable that they lead to.
Symbols reachableFrom(llvm::ArrayRef<llvm::GlobalObject*> roots);

/// For a function that holds a kernel's body and is no kernel. Its debug information stays.
void removeKernelDescription(llvm::Function& function);

/// Also where the program is not optimized.
void forceInlining(llvm::Function& function);

/// Clang 21 makes a kernel call a function that holds its body. This gives the body back to the kernel, which
/// owns its local memory, and leaves an ordinary function for other callers.
void restoreKernelBodies(llvm::Module& module);

/// Has link() refuse a definition of a built-in that the module calls. In SPIR-V those were instructions.
void protectBuiltIns(llvm::Module& module);

/// Moves `other` into `module`. Gives an error for each symbol that both define, or declare differently.
void link(llvm::Module& module, std::unique_ptr<llvm::Module> other, Diagnostics& diagnostics);

/// Removes what no kernel reaches, and makes all else but the kernels internal.
void keepOnlyKernels(llvm::Module& module);

/// Gives an error for each cycle of calls.
void checkRecursion(const llvm::Module& module, Diagnostics& diagnostics);

/// Gives an error for each symbol of the user's that is used and not defined, and a warning for no kernel.
void checkComplete(const llvm::Module& module, Diagnostics& diagnostics);

/// Gives an error for what no OpenCL driver can run: calls through pointers, program-scope constructors.
void checkRunnable(llvm::Module& module, Diagnostics& diagnostics);

}  // namespace oclc::analysis
