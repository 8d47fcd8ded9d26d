oclc_add_test_program(nvidia-benchmark SOURCES gpu.cpp main.cpp USES oclc::loader)
target_compile_definitions(nvidia-benchmark PRIVATE CL_TARGET_OPENCL_VERSION=300)
