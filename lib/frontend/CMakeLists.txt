oclc_add_library(frontend
  SOURCES
    assumptions.cpp
    codegen/ast_repairs.cpp
    codegen/built_in_overloads.cpp
    codegen/code_generator.cpp
    codegen/source_checks.cpp
    codegen/union_storage.cpp
    codegen/unroll_zero.cpp
    codegen/unused_functions.cpp
    frontend.cpp
    includes/directives.cpp
    includes/expander.cpp
    includes/macro_history.cpp
    includes/pragma_guards.cpp
    invocation/clang.cpp
    invocation/diagnostics.cpp
    invocation/observer.cpp
    prelude.cpp
    request.cpp
    variant_values.cpp
  USES oclc_analysis oclc_job oclc_system oclc::clang)
oclc_locate_data(clang_headers "${OCLC_CLANG_HEADERS}" clang)
target_compile_definitions(oclc_frontend PRIVATE OCLC_CLANG_HEADERS="${clang_headers}")

# Built in, so that it is part of what the compile cache knows as this compiler.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS headers/intel.h)
file(READ headers/intel.h header)
file(CONFIGURE OUTPUT intel_header.inc CONTENT "R\"header(@header@)header\"\n" @ONLY)
target_include_directories(oclc_frontend PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
