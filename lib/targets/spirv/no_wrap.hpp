#pragma once

#include <llvm/IR/Function.h>

#include "job/job.hpp"
#include "targets/spirv/binary.hpp"

// From source, a driver knows that signed integers do not overflow, and so which addresses are consecutive.
// SPIR-V can tell it from version 1.4 on, with the decoration NoSignedWrap.
namespace oclc::targets::spirv {

inline constexpr unsigned noWrapVersion = 140;

/// Whether the module is to keep those hints. Its devices must be known to take 1.4: the target names such
/// a version, or the build was recorded on one.
bool keepsNoWrapHints(const Job& job, unsigned maxVersion);

void dropNoWrapHints(llvm::Function& function);

/// Makes SPIR-V 1.4 of a module that has the hints by their extension, which neither CPU runtime reports.
void adoptNoWrapVersion(Words& module);

}  // namespace oclc::targets::spirv
