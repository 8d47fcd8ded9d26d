foreach(source IN ITEMS build_times kernel_ratios)
  string(REPLACE _ - layer ${source})
  add_library(${layer} MODULE ${source}.cpp layer_info.cpp)
  target_include_directories(${layer} SYSTEM PRIVATE ${OpenCL_INCLUDE_DIRS})
  set_target_properties(${layer} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "$<1:${oclc_BINARY_DIR}/tests/bin>")
endforeach()

oclc_add_test_program(launch-loop SOURCES launch_loop.cpp USES OpenCL::OpenCL)
