oclc_add_library(job
  SOURCES diagnostic.cpp job.cpp json.cpp
  USES oclc_bundle nlohmann_json::nlohmann_json)
