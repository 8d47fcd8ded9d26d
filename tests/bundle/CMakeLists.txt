oclc_add_unit_tests(bundle SOURCES format_test.cpp USES oclc_job)
