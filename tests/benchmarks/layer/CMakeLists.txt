oclc_add_test_layer(build-times build_times.cpp)
oclc_add_test_layer(kernel-ratios kernel_ratios.cpp)
oclc_add_test_program(launch-loop SOURCES launch_loop.cpp USES OpenCL::OpenCL)
