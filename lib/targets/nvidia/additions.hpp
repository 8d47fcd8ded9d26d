#pragma once

#include <llvm/IR/Module.h>

#include "bundle/artifact.hpp"
#include "job/dialect.hpp"
#include "targets/nvidia/architecture.hpp"

// What the target has beyond the driver: halves, sub-groups and the rest of bundle::suppliedOnNvidia().
namespace oclc::targets::nvidia {

/// Gives the linked built-in functions what OpenCL C cannot: the architecture as a constant, and a local
/// variable outside a kernel.
void completeBuiltIns(llvm::Module& module, const Architecture& architecture);

/// Keeps the optimizer from merging equal calls on two sides of a branch, where a call may ask which lanes
/// are active.
void keepBranchesApart(llvm::Module& module);

bool usesSubGroups(const bundle::Reflection& reflection);

/// Records the size of the program's global variables, which the driver gives as zero.
void noteGlobalVariables(const llvm::Module& module, bundle::Artifact& artifact);

/// Has the artifact ask of a device nothing that it supplies, and say what that is. A macro that the job's
/// profile has stays an assumption, for that device's source would have it too.
void noteSupplied(const Job& job, const Dialect& dialect, bundle::Artifact& artifact);

}  // namespace oclc::targets::nvidia
