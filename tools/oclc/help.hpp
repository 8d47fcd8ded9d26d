#pragma once

#include <string>

#include "commands.hpp"

namespace oclc::tool {

std::string helpText(const Command& command);
std::string versionText();

/// "man" or "bash": the man page or the completion script, made from the commands and their options.
std::string generatedDocument(const std::string& name);

}  // namespace oclc::tool
