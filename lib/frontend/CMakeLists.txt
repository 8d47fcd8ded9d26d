oclc_add_library(frontend
  SOURCES
    assumptions.cpp
    ast_repairs.cpp
    built_in_overloads.cpp
    clang.cpp
    code_generator.cpp
    diagnostics.cpp
    directives.cpp
    frontend.cpp
    inliner.cpp
    macro_history.cpp
    observer.cpp
    request.cpp
    source_checks.cpp
    union_storage.cpp
    unused_functions.cpp
  USES oclc_analysis oclc_job oclc::clang)
set_source_files_properties(clang.cpp request.cpp PROPERTIES COMPILE_DEFINITIONS OCLC_CLANG_HEADERS="${OCLC_CLANG_HEADERS}")
