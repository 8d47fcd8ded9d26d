# oclc_add_library(NAME SOURCES file... [USES target...]) adds the static library oclc_NAME, whose
# headers are included from the lib folder: "job/result.hpp".
function(oclc_add_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_library(oclc_${name} STATIC ${arg_SOURCES})
  target_include_directories(oclc_${name} PUBLIC "$<BUILD_INTERFACE:${oclc_SOURCE_DIR}/lib>")
  target_link_libraries(oclc_${name} PUBLIC ${arg_USES})
endfunction()

# The objects of this library go into applications and their shared libraries, whichever compiler links those.
function(oclc_prepare_for_applications target)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON INTERPROCEDURAL_OPTIMIZATION OFF
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  if(NOT MSVC)
    # Inlining would double the code, to save microseconds beside a driver's milliseconds.
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release,RelWithDebInfo>:-Os>)
  endif()
endfunction()

# oclc_add_program(NAME SOURCES file... USES target...) adds a program that is built into bin/.
function(oclc_add_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE ${arg_USES})
  # The generator expression keeps multi-configuration generators from appending a folder.
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${oclc_BINARY_DIR}/bin>")
endfunction()

# The programs find their data files here, relative to their own folder, built or installed.
set(OCLC_DATA_BUILD_DIR "${PROJECT_BINARY_DIR}/share/oclc")
