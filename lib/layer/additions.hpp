#pragma once

#include "layer/dispatch.hpp"

// Under `oclc serve --compile`, NVIDIA's GPUs report what oclc's code for them supplies.
namespace oclc::layer {

/// Whether the device is such a one, and the layer is to compile.
bool hasAdditions(cl_device_id device);

/// clGetDeviceInfo, with the additions.
cl_int deviceInfo(cl_device_id device, cl_device_info query, size_t capacity, void* value, size_t* size);

}  // namespace oclc::layer
