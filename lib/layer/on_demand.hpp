#pragma once

#include "layer/baked.hpp"

// `oclc serve --compile`: what the recording lacks is added to it, and baked, while the application waits.
// Both functions throw a SourceError, or a Failure where oclc could not judge the source.
namespace oclc::layer {

/// Its text is a build log.
struct SourceError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Only checks the source. Its code comes with the link.
KnownObject compileObject(const recording::Folder& folder, const Request& request, const Devices& devices);

/// `sources` has the text of each unit, whose headers must be in the recording.
Loaded bakeAndLoad(const recording::Folder& folder, const recording::Build& build,
                   const std::vector<std::string_view>& sources, cl_context context, cl_device_id device);

}  // namespace oclc::layer
