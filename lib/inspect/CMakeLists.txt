oclc_add_library(inspect
  SOURCES contents.cpp explanation.cpp json.cpp nvidia.cpp recording.cpp table.cpp text.cpp
  USES oclc_recording oclc_report oclc_targets)
