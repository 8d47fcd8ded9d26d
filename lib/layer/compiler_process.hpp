#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace oclc::layer {

/// Runs the oclc that is installed with the layer, for one of recording::services, and returns its standard
/// output. Throws a Failure where there is none.
std::string askCompiler(std::vector<std::string> arguments, std::string_view standardInput = "");

}  // namespace oclc::layer
