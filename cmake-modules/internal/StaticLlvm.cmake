# Loading the shared LLVM takes two thirds of a small compile, so oclc holds the parts that it uses.

option(OCLC_STATIC_LLVM "Link LLVM into oclc, which then starts in half the time" ON)

# Debian's translator is a shared library that asks for the shared LLVM. So the program takes that library's soname
# and exports what the translator needs, and the dynamic loader finds the request already met. This holds only for the
# translator that was there at the build, so the Debian package pins its version.
function(_oclc_stand_in_for_shared_llvm succeeded program translator)
  execute_process(COMMAND "${CMAKE_OBJDUMP}" --private-headers --dynamic-syms "${translator}" OUTPUT_VARIABLE listing ERROR_QUIET)
  set(version "LLVM_[0-9.]+")
  if(NOT listing MATCHES "required from (libLLVM[-.][^:]*):[^L]*(${version})")
    set(${succeeded} OFF PARENT_SCOPE)
    return()
  endif()
  set(soname "${CMAKE_MATCH_1}")
  set(version "${CMAKE_MATCH_2}")
  string(REGEX MATCHALL "${version}\\)? +[_A-Za-z][_A-Za-z0-9]*" symbols "${listing}")
  list(TRANSFORM symbols REPLACE ".* " "")

  set(folder "${CMAKE_CURRENT_BINARY_DIR}")
  list(TRANSFORM symbols REPLACE ".+" "--undefined=\\0 --export-dynamic-symbol=\\0" OUTPUT_VARIABLE requests)
  list(JOIN requests "\n" requests)
  file(CONFIGURE OUTPUT "${folder}/llvm.options" CONTENT "--soname=@soname@\n@requests@\n" @ONLY)
  file(CONFIGURE OUTPUT "${folder}/llvm.versions" CONTENT "@version@ { global: @symbols@; };\n" @ONLY)
  target_link_options(${program} PRIVATE
    "-Wl,@${folder}/llvm.options" "LINKER:--version-script=${folder}/llvm.versions" LINKER:--allow-shlib-undefined)
  set_property(TARGET ${program} APPEND PROPERTY LINK_DEPENDS "${folder}/llvm.options")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${translator}")
  set(${succeeded} ON PARENT_SCOPE)
endfunction()

function(oclc_link_llvm_statically program)
  execute_process(COMMAND "${OCLC_LLVM_CONFIG}" --link-static --libfiles --system-libs
    OUTPUT_VARIABLE libraries RESULT_VARIABLE lacks_archives ERROR_QUIET)
  separate_arguments(libraries UNIX_COMMAND "${libraries}")
  # Only LLVM's tools for Windows read XML.
  list(REMOVE_ITEM libraries -lxml2)
  # The list has Polly's archives too, which are a package of their own: libpolly-N-dev.
  foreach(library IN LISTS libraries)
    if(IS_ABSOLUTE "${library}" AND NOT EXISTS "${library}")
      set(lacks_archives ON)
    endif()
  endforeach()

  set(holds_llvm OFF)
  if(OCLC_STATIC_LLVM AND NOT lacks_archives AND EXISTS "${LLVM_TOOLS_BINARY_DIR}/ld.lld")
    set(holds_llvm ON)
    if(NOT OCLC_TRANSLATOR_LIBRARY MATCHES "\\.a$")
      _oclc_stand_in_for_shared_llvm(holds_llvm ${program} "${OCLC_TRANSLATOR_LIBRARY}")
    endif()
  endif()
  if(NOT holds_llvm)
    message(STATUS "oclc uses the shared LLVM")
    return()
  endif()
  # LLD takes archives in any order, so they can be options.
  set_property(TARGET ${program} PROPERTY OCLC_HOLDS_LLVM ON)
  target_link_options(${program} PRIVATE -fuse-ld=lld "-B${LLVM_TOOLS_BINARY_DIR}" ${libraries})
endfunction()
