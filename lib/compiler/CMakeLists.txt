oclc_add_library(compiler
  SOURCES all_architectures.cpp artifact_fit.cpp bundling.cpp compilation.cpp compiler.cpp editor.cpp job_options.cpp
    options.cpp plan.cpp same_standards.cpp temps.cpp tuned_plan.cpp viewed_files.cpp
  USES oclc_analysis oclc_bounds oclc_frontend oclc_targets)
