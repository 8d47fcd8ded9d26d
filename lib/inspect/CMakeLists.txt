oclc_add_library(inspect
  SOURCES contents.cpp explanation.cpp json.cpp nvidia.cpp table.cpp text.cpp
  USES oclc_report oclc_targets)
