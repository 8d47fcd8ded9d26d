#pragma once

#include "bundle/reflection.hpp"
#include "targets/native/library.hpp"
#include "targets/native/machine.hpp"
#include "targets/nvidia/architecture.hpp"
#include "targets/pass_runner.hpp"

// The passes refer to these functions' arguments, which must outlive them.
namespace oclc::targets::nvidia {

/// Links the built-in functions of `libraries`, optimizes, and leaves a module that the back end takes.
Pipeline<llvm::Module> modulePipeline(const Job& job, const Architecture& architecture,
                                      native::Machine& machine,
                                      const std::vector<native::Library*>& libraries,
                                      const bundle::Reflection& reflection, Diagnostics& diagnostics);

/// Makes PTX for OpenCL's driver of what the back end has written.
Pipeline<std::string> textPipeline(const bundle::Reflection& reflection);

}  // namespace oclc::targets::nvidia
