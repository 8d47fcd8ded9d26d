oclc_add_test_program(run-kernel SOURCES run_kernel.cpp USES OpenCL::OpenCL)
configure_file(status.sh "${oclc_BINARY_DIR}/tests/bin/status" COPYONLY)
