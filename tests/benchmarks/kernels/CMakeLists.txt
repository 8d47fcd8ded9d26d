oclc_add_test_program(kernel-benchmark SOURCES cases.cpp device.cpp main.cpp USES oclc::loader)
target_compile_definitions(kernel-benchmark PRIVATE CL_TARGET_OPENCL_VERSION=300)
