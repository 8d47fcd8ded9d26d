// What every layer tells the ICD loader of itself.

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_layer.h>

extern "C" cl_int clGetLayerInfo(cl_layer_info query, size_t, void* value, size_t* size) {
  if (query != CL_LAYER_API_VERSION) return CL_INVALID_VALUE;
  if (value) *static_cast<cl_layer_api_version*>(value) = CL_LAYER_API_VERSION_100;
  if (size) *size = sizeof(cl_layer_api_version);
  return CL_SUCCESS;
}
