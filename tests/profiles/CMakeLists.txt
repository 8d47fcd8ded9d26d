oclc_add_unit_tests(profiles SOURCES profile_file_test.cpp USES oclc_job)
