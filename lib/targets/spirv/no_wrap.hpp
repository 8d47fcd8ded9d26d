#pragma once

#include <llvm/IR/Function.h>

#include "job/job.hpp"
#include "targets/spirv/binary.hpp"

// From source, a driver knows that signed integers do not overflow, and so which addresses are consecutive.
// SPIR-V can tell it from version 1.4 on, with the decoration NoSignedWrap.
namespace oclc::targets::spirv {

inline constexpr unsigned noWrapVersion = 140;

/// Whether the module is to keep those hints. Older drivers refuse it then, so the target must name such a
/// version, and a profile must list one.
bool keepsNoWrapHints(const Job& job, unsigned maxVersion);

void dropNoWrapHints(llvm::Function& function);

/// Makes SPIR-V 1.4 of a module that has the hints by their extension, which neither CPU runtime reports.
void adoptNoWrapVersion(Words& module);

}  // namespace oclc::targets::spirv
