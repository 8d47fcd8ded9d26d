# cmake -DOUTPUT=FILE -DTARGETS=T,... -P oclcProbe.cmake -- OCLC OPTION...
# Writes a response file with a --target for each of the targets whose tools are installed.

cmake_minimum_required(VERSION 3.21)

set(command)
set(past_dashes FALSE)
math(EXPR last "${CMAKE_ARGC} - 1")
foreach(index RANGE ${last})
  if(past_dashes)
    list(APPEND command "${CMAKE_ARGV${index}}")
  elseif(CMAKE_ARGV${index} STREQUAL "--")
    set(past_dashes TRUE)
  endif()
endforeach()

set(missing_tool 3)
set(available)
string(REPLACE "," ";" targets "${TARGETS}")
file(WRITE "${OUTPUT}.cl" "kernel void probe(global int* out) { *out = 1; }\n")
foreach(target IN LISTS targets)
  execute_process(COMMAND ${command} "${OUTPUT}.cl" --target "${target}" -o "${OUTPUT}.oclb"
    RESULT_VARIABLE status ERROR_VARIABLE errors ERROR_STRIP_TRAILING_WHITESPACE)
  if(status EQUAL missing_tool)
    message(STATUS "Leaving out the optional target ${target}: ${errors}")
  else()
    # Any other fault is left for the real compile to report.
    string(REGEX REPLACE "([\\\" '])" "\\\\\\1" escaped "${target}")
    string(APPEND available "--target ${escaped}\n")
  endif()
endforeach()
file(WRITE "${OUTPUT}" "${available}")
