add_library(faulty-driver MODULE faulty_driver.cpp)
target_link_libraries(faulty-driver PRIVATE OpenCL::OpenCL ${CMAKE_DL_LIBS})
set_target_properties(faulty-driver PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "$<1:${oclc_BINARY_DIR}/tests/bin>")
