/* Only for linking: all that the loader and the program may ask of an ICD loader. Each is in OpenCL 1.2. */

void clBuildProgram(void) {}
void clCreateContext(void) {}
void clCreateKernel(void) {}
void clCreateProgramWithBinary(void) {}
void clCreateProgramWithSource(void) {}
void clGetDeviceIDs(void) {}
void clGetDeviceInfo(void) {}
void clGetExtensionFunctionAddressForPlatform(void) {}
void clGetKernelArgInfo(void) {}
void clGetKernelWorkGroupInfo(void) {}
void clGetPlatformIDs(void) {}
void clGetPlatformInfo(void) {}
void clGetProgramBuildInfo(void) {}
void clGetProgramInfo(void) {}
void clReleaseKernel(void) {}
void clReleaseProgram(void) {}
void clRetainProgram(void) {}
