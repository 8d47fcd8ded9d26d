oclc_add_unit_tests(driver_logs SOURCES driver_log_test.cpp USES oclc_driver_log)
target_compile_definitions(driver_logs_tests PRIVATE "INPUTS=\"${CMAKE_CURRENT_SOURCE_DIR}/Inputs/\"")
