#pragma once

#include <array>

#include "job/diagnostic.hpp"

/// The warnings that oclc gives beyond Clang's.
namespace oclc::warnings {

inline constexpr Warning driverWarning{"driver-warning", WarningDefault::On};
inline constexpr Warning missingKernel{"missing-kernel", WarningDefault::On};
inline constexpr Warning missingMachineCode{"missing-machine-code", WarningDefault::On};
inline constexpr Warning skippedArchitecture{"skipped-architecture", WarningDefault::On};
inline constexpr Warning unverifiableMacro{"unverifiable-macro", WarningDefault::Off};
inline constexpr Warning divergentBarrier{"divergent-barrier", WarningDefault::Off, "portability"};
inline constexpr Warning doubleLiteral{"double-literal", WarningDefault::Off, "portability"};

inline constexpr std::array all{driverWarning,     missingKernel,    missingMachineCode, skippedArchitecture,
                                unverifiableMacro, divergentBarrier, doubleLiteral};

}  // namespace oclc::warnings
