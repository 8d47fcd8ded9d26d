#pragma once

#include "job/diagnostic.hpp"
#include "job/job.hpp"

namespace llvm {
class Module;
}

namespace oclc::targets::spirv {

/// Tidies a module and brings it within what SPIR-V can hold. What cannot be is an error in the log.
void legalize(llvm::Module& module, const Job& job, unsigned maxVersion, Log& log);

}  // namespace oclc::targets::spirv
