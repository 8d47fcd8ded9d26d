add_library(build-times MODULE build_times.cpp)
target_include_directories(build-times SYSTEM PRIVATE ${OpenCL_INCLUDE_DIRS})
set_target_properties(build-times PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "$<1:${oclc_BINARY_DIR}/tests/bin>")

oclc_add_test_program(launch-loop SOURCES launch_loop.cpp USES OpenCL::OpenCL)
