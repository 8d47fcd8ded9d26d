oclc_add_unit_tests(bundle SOURCES format_test.cpp packing_test.cpp USES oclc_job)

# Only libFuzzer can link it. This keeps it compiling.
add_library(fuzz_reader OBJECT fuzz_reader.cpp)
target_link_libraries(fuzz_reader PRIVATE oclc_bundle)
