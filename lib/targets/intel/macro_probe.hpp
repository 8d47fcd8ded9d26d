#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "targets/probes.hpp"

// ocloc cannot list its macros, so it is given a source that tells them in warnings.
namespace oclc::targets::intel {

/// That source. It asks for the device macros among `listed`, and for those that ocloc defines and does not
/// list.
std::string macroProbe(const std::vector<std::string>& listed);

/// Parsing ocloc's own header would take most of the time. This makes its first declaration a syntax error
/// with an open brace, after which Clang skips everything that the preprocessor gives it. The macros are the
/// same.
inline constexpr const char* probeOption = "-Dtypedef={";

/// The macros that ocloc's output tells. Nothing if it did not read the source.
std::optional<IntelArchitecture> readMacroProbe(std::string_view output);

/// Adds what the driver defines and an ocloc that lists no extensions, such as 22.43, does not.
void addDriversOwnMacros(IntelArchitecture& architecture);

}  // namespace oclc::targets::intel
