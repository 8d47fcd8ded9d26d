#pragma once

#include "targets/spirv/binary.hpp"

// The passes that correct what Khronos' translator writes wrongly.
namespace oclc::targets::spirv {

/// Adds the capability Float16 where a value is a half. The translator declares only Float16Buffer, which
/// allows pointers to halves and no more.
void declareHalves(Words& module);

/// Lists every input variable in each entry point's interface. Up to SPIR-V 1.3 that holds only inputs, and
/// may hold more than are used.
void listInterfaces(Words& module);

/// Keeps the first of each decoration that the translator has written twice.
void dropRepeatedDecorations(Words& module);

/// Gives exports and imports the names that they had before renameUserFunctions, and drops the names that
/// would do harm.
void restoreNames(Words& module);

/// Two debug instructions end in an optional operand, which the translator fills with the wrong kind of id.
void repairDebugOperands(Words& module);

/// Writes OpLoopMerge into the loops that markLoopHints has named, and drops those names.
void writeLoopMerges(Words& module);

/// Mends the constants that hold addresses: their types, and their kind.
void repairInitializers(Words& module);

/// Asks for the size of a multisample image without a mipmap level, which it cannot have.
void dropLevelOfMultisampleQueries(Words& module);

/// The translator declares some types, such as the sampler's, more than once.
void mergeRepeatedTypes(Words& module);

}  // namespace oclc::targets::spirv
