#pragma once

#include "targets/amd/target_id.hpp"
#include "targets/native/library.hpp"
#include "targets/native/machine.hpp"
#include "targets/pass_runner.hpp"

namespace oclc::targets::amd {

/// Links ROCm's `libraries`, optimizes, and leaves a module that the back end takes. The passes refer to
/// the arguments, which must outlive them.
Pipeline<llvm::Module> modulePipeline(const Job& job, const TargetId& id, native::Machine& machine,
                                      const std::vector<native::Library*>& libraries,
                                      Diagnostics& diagnostics);

}  // namespace oclc::targets::amd
