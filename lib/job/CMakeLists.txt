oclc_add_library(job
  SOURCES command.cpp diagnostic.cpp dialect.cpp job.cpp json.cpp profile_file.cpp profile_queries.cpp result.cpp tuning_file.cpp
  USES oclc_bundle nlohmann_json::nlohmann_json)
find_package(OpenCL REQUIRED)
target_include_directories(oclc_job SYSTEM PRIVATE ${OpenCL_INCLUDE_DIRS})
# The layer reads profiles.
set_target_properties(oclc_job PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)

# Each file in profiles/ is built in, under its name.
file(GLOB profiles CONFIGURE_DEPENDS profiles/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${profiles})
set(entries "")
foreach(profile IN LISTS profiles)
  get_filename_component(name "${profile}" NAME_WLE)
  file(READ "${profile}" document)
  string(APPEND entries "{\"${name}\", R\"json(${document})json\"},\n")
endforeach()
file(CONFIGURE OUTPUT shipped_profiles.inc CONTENT "@entries@" @ONLY)
set_source_files_properties(profile_file.cpp PROPERTIES INCLUDE_DIRECTORIES "${CMAKE_CURRENT_BINARY_DIR}")
if(OCLC_INSTALL)
  install(FILES ${profiles} DESTINATION share/oclc/profiles COMPONENT compiler)
endif()
