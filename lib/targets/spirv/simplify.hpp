#pragma once

#include <llvm/Support/Error.h>

#include "targets/spirv/binary.hpp"

namespace oclc::targets::spirv {

/// The translator reads little more than it writes: of other valid instructions it aborts on some, and
/// misreads others. This spells them with those that it knows. `module` must be valid.
/// The error names an instruction that has no such spelling.
llvm::Expected<Words> simplifyForTranslator(const Words& module);

}  // namespace oclc::targets::spirv
