#pragma once

#include "targets/pass_runner.hpp"
#include "targets/spirv/binary.hpp"

namespace oclc::targets::spirv {

/// Brings a module within what SPIR-V up to `maxVersion` can hold, and gives an error for what cannot be.
Pipeline<llvm::Module> modulePipeline(const Job& job, unsigned maxVersion, Diagnostics& diagnostics);

/// Makes valid SPIR-V of what the translator has written.
Pipeline<Words> binaryPipeline();

}  // namespace oclc::targets::spirv
