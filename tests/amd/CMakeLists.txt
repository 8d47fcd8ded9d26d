oclc_add_test_program(rocm-offline SOURCES rocm_offline.cpp USES oclc::loader ${CMAKE_DL_LIBS})
