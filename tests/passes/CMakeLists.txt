oclc_add_test_program(oclc-opt SOURCES oclc_opt.cpp USES oclc_compiler)
# The targets look for their data in ../share, as from bin.
file(CREATE_LINK ../share "${PROJECT_BINARY_DIR}/tests/share" SYMBOLIC)
