# The last step of add_opencl_kernels(): from bundles to a library.

cmake_policy(VERSION 3.21)
include("${CMAKE_CURRENT_LIST_DIR}/oclcEmbedTool.cmake")

function(_oclc_choose_loader result)
  set(loader oclc::loader)
  if(OCLC_LOADER_TARGET)
    set(loader "${OCLC_LOADER_TARGET}")
  endif()
  if(NOT loader MATCHES "^oclc::loader(_shared|_dlopen)?$")
    _oclc_fail("OCLC_LOADER_TARGET is '${loader}'. It takes oclc::loader, oclc::loader_shared or oclc::loader_dlopen.")
  elseif(loader STREQUAL "oclc::loader" AND NOT TARGET oclc::loader AND TARGET oclc::loader_dlopen)
    _oclc_fail("there is no oclc::loader, because oclc was built without an OpenCL library to link. "
      "Set OpenCL_LIBRARY for that build, or set OCLC_LOADER_TARGET to oclc::loader_dlopen.")
  endif()
  set(${result} ${loader} PARENT_SCOPE)
endfunction()

# Xcode refuses a target whose sources differ between configurations. So the one source includes the configuration's
# file, which a target of its own generates.
function(_oclc_add_source_of_configuration name)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${target}.oclc/${name}")
  file(CONFIGURE OUTPUT "${source}" CONTENT "#include OCLC_SOURCE_OF_CONFIGURATION\n")
  target_sources(${target} PRIVATE "${source}")
  target_compile_definitions(${target} PRIVATE "OCLC_SOURCE_OF_CONFIGURATION=\"$<CONFIG>/${name}\"")
  add_custom_target(${target}.generate DEPENDS "${folder}/${name}")
  add_dependencies(${target} ${target}.generate)
endfunction()

# Adds the rule for the generated source and headers, and makes the target of them.
function(_oclc_embed)
  set(language C)
  set(extension c)
  if(CMAKE_CXX_COMPILER_LOADED)
    set(language CXX)
    set(extension cpp)
    target_compile_features(${target} INTERFACE cxx_std_17)
  endif()
  set(options --namespace "${arg_NAMESPACE}" --name ${target} --language ${extension} --output-dir "${folder}")
  # On Windows, an assembler cannot open a path that the system's code page cannot spell.
  if(arg_PORTABLE OR MSVC OR CMAKE_HOST_WIN32 OR NOT CMAKE_${language}_COMPILER_ID MATCHES "GNU|Clang|IntelLLVM")
    list(APPEND options --portable)
  endif()
  set(base "${folder}/${target}")
  if(arg_OUTPUT_DIRECTORY)
    list(APPEND options --artifact-dir "${arg_OUTPUT_DIRECTORY}")
  endif()
  if(TARGET oclc::oclc)
    set(command "${oclc}" embed ${ARGN})
    set(inputs "${oclc}")
  else()
    _oclc_build_embed_tool(tool)
    # Windows takes no command of more than 8191 characters.
    list(JOIN ARGN "\n" lines)
    file(GENERATE OUTPUT "${base}.bundles" CONTENT "${lines}\n" TARGET ${target})
    set(command "${tool}" "@${base}.bundles")
    set(inputs "${tool}" "${base}.bundles")
  endif()
  # The headers are byproducts: they keep their time where they stay the same, and then no caller is compiled.
  add_custom_command(OUTPUT "${base}.${extension}" BYPRODUCTS "${base}.h" "${base}.hpp"
    COMMAND ${command} ${options}
    DEPENDS ${inputs} ${ARGN}
    COMMENT "Embedding OpenCL bundles in ${target}"
    VERBATIM)
  if(has_configurations)
    _oclc_add_source_of_configuration(${target}.${extension})
  else()
    target_sources(${target} PRIVATE "${base}.${extension}")
  endif()
  _oclc_choose_loader(loader)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}>")
  target_link_libraries(${target} PUBLIC ${loader})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF LINKER_LANGUAGE ${language})
endfunction()
