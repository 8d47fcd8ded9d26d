#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "bundle/configuration.hpp"

// Reading the options of clBuildProgram. Nothing here judges a name or an option.
namespace oclc::bundle {

/// `head` is NAME or NAME(PARAMETERS). Without a value the macro is undefined.
Define makeDefine(std::string_view head, std::optional<std::string> value);

/// What follows -D: a head, and perhaps =VALUE.
Define parseDefine(std::string_view text);

/// Adds the -D and -U of a string of options as defines, and the others as they are written.
void addBuildOptions(Overrides& overrides, std::string_view text);

}  // namespace oclc::bundle
