#pragma once

// The passes that AMD's and NVIDIA's targets share.

#include <llvm/IR/Module.h>

namespace oclc::targets::native {

/// Inlines each call of a kernel. The hardware enters one in a way that no call can, and its required
/// work-group size binds only its own launches.
void inlineCalledKernels(llvm::Module& module);

/// Forgets which types the module's accesses have. Kernels read memory as several types, against the
/// standard, and NVIDIA's driver lets them.
void allowTypePunning(llvm::Module& module);

/// Replaces what is left after optimizing that the back ends would crash on or get wrong.
void prepareForBackEnd(llvm::Module& module);

}  // namespace oclc::targets::native
