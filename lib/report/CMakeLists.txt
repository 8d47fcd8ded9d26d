oclc_add_library(report
  SOURCES
    budget.cpp
    escape.cpp
    github.cpp
    identity.cpp
    json.cpp
    junit.cpp
    markdown.cpp
    metrics.cpp
    plain.cpp
    repository.cpp
    run.cpp
    sarif.cpp
    tables.cpp
    text.cpp
  USES oclc_job oclc::llvm)
set_source_files_properties(json.cpp sarif.cpp PROPERTIES COMPILE_DEFINITIONS OCLC_VERSION="${PROJECT_VERSION}")
