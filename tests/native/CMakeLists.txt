oclc_add_unit_tests(native SOURCES mangling_test.cpp USES oclc_native)
