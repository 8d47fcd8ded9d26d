oclc_add_test_program(check-sample-kernels SOURCES sample_kernels_test.cpp USES OpenCL::OpenCL GTest::gmock GTest::gtest_main)
