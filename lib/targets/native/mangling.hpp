#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace oclc::targets::native {

/// The address space that a mangled pointer names, which may be none.
using MangledSpace = std::optional<unsigned>;

/// The name of an overloaded built-in function, with other address spaces in its pointers. A name that is
/// not mangled as OpenCL's built-ins are comes back unchanged.
std::string remangle(std::string_view name, const std::function<MangledSpace(MangledSpace)>& mapSpace);

}  // namespace oclc::targets::native
