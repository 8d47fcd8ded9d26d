# Clang's headers, libclc and ROCm's libraries are read at run time: from the system, or from copies in share/oclc.

option(OCLC_SELF_CONTAINED "Install copies of Clang's headers, libclc and ROCm's libraries with oclc" OFF)

# oclc_locate_data(RESULT PATH FOLDER) gives the name by which system::dataFile() finds the file or folder PATH.
# Its copy, if there is one, is in share/oclc/FOLDER.
function(oclc_locate_data result path folder)
  if(NOT OCLC_SELF_CONTAINED)
    set(${result} "${path}" PARENT_SCOPE)
    return()
  endif()
  file(COPY "${path}" DESTINATION "${OCLC_DATA_BUILD_DIR}/${folder}")
  cmake_path(GET path FILENAME name)
  set(kind FILES)
  if(IS_DIRECTORY "${path}")
    set(kind DIRECTORY)
  endif()
  if(OCLC_INSTALL)
    install(${kind} "${path}" DESTINATION "share/oclc/${folder}" COMPONENT compiler)
  endif()
  set(${result} "${folder}/${name}" PARENT_SCOPE)
endfunction()
