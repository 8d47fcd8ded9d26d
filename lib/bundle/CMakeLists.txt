oclc_add_library(bundle SOURCES device.cpp)
