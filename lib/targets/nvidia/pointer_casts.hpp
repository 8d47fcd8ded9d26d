#pragma once

#include <llvm/IR/Module.h>

// Conversions to and from generic pointers, which the back end makes by adding or subtracting an offset.
namespace oclc::targets::nvidia {

/// Gives the null pointer to local memory one value, however Clang wrote it.
void unifyNullPointers(llvm::Module& module);

/// Has a null pointer stay null between the local and the generic space.
void keepNullPointers(llvm::Module& module);

/// Whether the program can tell a local variable at address zero from no variable.
bool mayHaveNullLocal(const llvm::Module& module);

/// Whether the code has a null pointer of this space.
bool hasNullPointer(const llvm::Module& module, unsigned addressSpace);

/// The optimizer merges a cast to generic with one from it, as in `to_global(local_pointer)`, and the back
/// end aborts on the result. This splits it again.
void splitNamedSpaceCasts(llvm::Function& function);

}  // namespace oclc::targets::nvidia
