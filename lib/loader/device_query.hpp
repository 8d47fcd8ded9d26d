#pragma once

#include "bundle/device.hpp"
#include "loader/opencl.hpp"

namespace oclc::loader {

/// What a query does not answer is left empty or zero, so an invalid device has version 0. An Intel GPU's
/// architecture is its IP version, such as "12.0.0", which ocloc takes as a device's name too.
bundle::Device queryDevice(cl_device_id device);

}  // namespace oclc::loader
