# oclc-device links this one, and must not get LLVM with it.
oclc_add_library(device_protocol SOURCES protocol.cpp USES oclc_job)

oclc_add_library(device SOURCES connection.cpp drivers.cpp USES oclc_device_protocol oclc_system)
