#pragma once

#include "recording/folder.hpp"

// What `oclc inspect FOLDER` shows. These throw a Failure for a damaged description.
namespace oclc::inspect {

/// The dearest builds come first.
std::string recordingText(const recording::Folder& folder);
std::string recordingJson(const recording::Folder& folder);

}  // namespace oclc::inspect
