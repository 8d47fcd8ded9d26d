#pragma once

#include <llvm/IR/Module.h>

#include <string>
#include <vector>

#include "job/diagnostic.hpp"
#include "job/job.hpp"
#include "targets/native/library.hpp"

namespace oclc::targets::native {

/// Gives the module the definitions that it needs from bitcode files, and reads no others. The first
/// library that has a symbol serves, and libraries may need each other in any order. What is linked
/// becomes internal, and takes the module's triple, data layout and treatment of denormals.
/// The last library's NAME is also "original.NAME", for an earlier one that corrects it.
/// Returns false, with Status::Missing, where this LLVM cannot read a library.
bool linkLibraries(llvm::Module& module, const std::vector<Library*>& libraries, Diagnostics& diagnostics);

/// Gives an error, with its line, for each function or variable that is used and not defined. Call it
/// after optimizing, for libraries refer to more than they reach. `provided` names what the driver
/// defines. Returns whether all is resolved.
bool checkResolved(const llvm::Module& module, const TargetName& target, Diagnostics& diagnostics,
                   llvm::ArrayRef<llvm::StringRef> provided = {});

}  // namespace oclc::targets::native
