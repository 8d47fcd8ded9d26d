oclc_add_test_program(run-kernel SOURCES run_kernel.cpp USES OpenCL::OpenCL)
oclc_add_test_program(run-ptx
  SOURCES ptx/floats.cpp ptx/group.cpp ptx/integers.cpp ptx/main.cpp ptx/parser.cpp ptx/thread.cpp
  USES oclc::llvm)
target_include_directories(run-ptx PRIVATE "${PROJECT_SOURCE_DIR}/lib")
