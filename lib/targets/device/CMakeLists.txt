oclc_add_library(device_target SOURCES device.cpp USES oclc_device oclc_driver_log oclc_spirv)
