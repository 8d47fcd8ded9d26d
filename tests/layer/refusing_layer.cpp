// A layer through which the driver seems to refuse every binary.

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_layer.h>

extern "C" cl_int clInitLayer(cl_uint, const cl_icd_dispatch*, cl_uint* count,
                              const cl_icd_dispatch** table) {
  static cl_icd_dispatch own;
  own.clCreateProgramWithBinary = [](auto, auto, auto, auto, auto, auto, cl_int* code) -> cl_program {
    *code = CL_INVALID_BINARY;
    return nullptr;
  };
  *count = sizeof own / sizeof(void*);
  *table = &own;
  return CL_SUCCESS;
}
