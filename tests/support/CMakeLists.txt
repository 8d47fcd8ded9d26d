oclc_add_test_program(run-kernel SOURCES run_kernel.cpp USES OpenCL::OpenCL)
