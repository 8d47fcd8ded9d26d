oclc_add_library(recording
  SOURCES baked_bundle.cpp build.cpp disk.cpp folder.cpp include_search.cpp json.cpp view.cpp
  USES oclc_job)
target_include_directories(oclc_recording SYSTEM PRIVATE "${PROJECT_BINARY_DIR}/lib/bundle/xxhash")
set_target_properties(oclc_recording PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
