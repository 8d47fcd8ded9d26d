#pragma once

#include <string>

namespace oclc::loader {

/// Equal on two machines whose processors run the same code: "x86:76d83203.f1af0328...".
const std::string& hostInstructionSet();

}  // namespace oclc::loader
