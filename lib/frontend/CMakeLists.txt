oclc_add_library(frontend
  SOURCES
    assumptions.cpp
    codegen/ast_repairs.cpp
    codegen/built_in_overloads.cpp
    codegen/code_generator.cpp
    codegen/source_checks.cpp
    codegen/union_storage.cpp
    codegen/unused_functions.cpp
    frontend.cpp
    includes/directives.cpp
    includes/expander.cpp
    includes/macro_history.cpp
    invocation/clang.cpp
    invocation/diagnostics.cpp
    invocation/observer.cpp
    request.cpp
  USES oclc_analysis oclc_job oclc::clang)
target_compile_definitions(oclc_frontend PRIVATE OCLC_CLANG_HEADERS="${OCLC_CLANG_HEADERS}")
