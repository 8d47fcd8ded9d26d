#pragma once

#include "targets/spirv/binary.hpp"

namespace oclc::targets::spirv {

/// Corrects what the translator writes wrongly: repeated decorations, entry points' interfaces, the
/// capability for halves and debug operands. Also writes the loop hints, and gives exports and imports the
/// names that they had before renameUsersFunctions.
Words repair(const Words& module);

/// The translator declares some types, such as the sampler's, more than once.
Words mergeRepeatedTypes(Words module);

/// Mends the constants that hold addresses: their types, and their kind.
Words repairInitializers(const Words& module);

}  // namespace oclc::targets::spirv
