#pragma once

#include "layer/dispatch.hpp"
#include "layer/request.hpp"
#include "recording/folder.hpp"

// What recording a build and compiling one on demand have in common.
namespace oclc::layer {

/// Finds the files that the request reads on any of the devices, and adds them to the recording.
Snapshot storeHeaders(const recording::Folder& folder, const Request& request,
                      const std::vector<bundle::Device>& devices);

/// Adds what the driver says of a built program's kernels.
void describeKernels(cl_program program, recording::Outcome& outcome);

}  // namespace oclc::layer
