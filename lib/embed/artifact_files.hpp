#pragma once

#include <map>

#include "embed/embed.hpp"

namespace oclc::embed {

/// The bundle and each of its artifacts, by file name: "blur.oclb", "blur.spv",
/// "blur.REAL-float.ptx-sm_70.ptx".
std::map<std::string, std::string> artifactFiles(const Source& source);

}  // namespace oclc::embed
