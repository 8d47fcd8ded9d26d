if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  oclc_add_test_program(time-load SOURCES time_load.cpp USES oclc::loader)
  target_link_options(time-load PRIVATE LINKER:--wrap=clCreateProgramWithBinary,--wrap=clBuildProgram)
endif()
