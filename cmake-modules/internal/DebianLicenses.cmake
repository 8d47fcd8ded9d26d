# CPack runs this before it makes the Debian packages. Each gets the licences of the code that is compiled into it.

function(add_licenses component package)
  set(owners "")
  foreach(file IN LISTS ARGN)
    file(REAL_PATH "${file}" file)
    execute_process(COMMAND dpkg-query --search "${file}" OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^[^:,]+" owner "${owner}")
    list(APPEND owners ${owner})
  endforeach()
  list(REMOVE_DUPLICATES owners)
  set(folder "${CPACK_TEMPORARY_DIRECTORY}/${component}/usr/share/doc/${package}")
  execute_process(COMMAND "${CMAKE_CURRENT_LIST_DIR}/../../tools/release/licenses.sh" "${folder}/licenses"
    "${CPACK_OCLC_LLVM_LICENSE}" ${owners} COMMAND_ERROR_IS_FATAL ANY)
  file(COPY_FILE "${folder}/licenses/oclc.txt" "${folder}/copyright")
endfunction()

add_licenses(compiler oclc ${CPACK_OCLC_COMPILER_HOLDS})
add_licenses(loader liboclc-dev ${CPACK_OCLC_LOADER_HOLDS})
