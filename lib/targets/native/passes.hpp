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

/// Reads and writes a lane that is known only at run time through selects. NVIDIA's back end would go through
/// memory, and AMD's has no instruction in a vector of five, say. The optimizer makes such accesses out of
/// plain choices between lanes.
void selectLanes(llvm::Function& function);

}  // namespace oclc::targets::native
