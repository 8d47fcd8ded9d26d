find_file(OCLC_LIBCLC nvptx64--nvidiacl.bc PATH_SUFFIXES clc lib/clc share/clc HINTS "${LLVM_INSTALL_PREFIX}")
if(NOT OCLC_LIBCLC)
  message(FATAL_ERROR "libclc was not found. On Debian, install libclc-${LLVM_VERSION_MAJOR}.")
endif()
find_program(OCLC_CLANG clang PATHS "${LLVM_TOOLS_BINARY_DIR}" NO_DEFAULT_PATH)
if(NOT OCLC_CLANG)
  message(FATAL_ERROR "The clang program was not found. On Debian, install clang-${LLVM_VERSION_MAJOR}.")
endif()
mark_as_advanced(OCLC_LIBCLC OCLC_CLANG)

# The built-in functions stay unoptimized, so that a family that is listed earlier replaces a function
# even for its own family's callers. Clang's full header is needed because a definition hides the
# overloads that it would declare on demand.
set(folder "${OCLC_DATA_BUILD_DIR}/nvidia")
set(bitcode_files)
foreach(family IN ITEMS address_space async_copy atomic bit_field collective conversion corrected_math float_atomic
    half_math half_storage half_values image integer libclc_math libdevice_math math ordered_atomic relaxed_math
    sub_group synchronization work_item)
  list(APPEND bitcode_files "${folder}/${family}.bc")
  add_custom_command(OUTPUT "${folder}/${family}.bc"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
    COMMAND "${OCLC_CLANG}" -cc1 -triple nvptx64-nvidia-nvcl -target-cpu sm_50 -target-feature +ptx43 -cl-std=CL2.0
      -cl-ext=+cl_khr_3d_image_writes,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics,+cl_khr_fp16
      -internal-isystem "${OCLC_CLANG_HEADERS}" -finclude-default-header -Wall -Wno-parentheses -Wno-unused-function -O2 -disable-llvm-passes
      -discard-value-names -emit-llvm-bc ${family}.cl -o "${folder}/${family}.bc"
    DEPENDS builtins/${family}.cl builtins/ordering.h builtins/overloads.h builtins/warp.h
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/builtins"
    VERBATIM)
endforeach()
add_custom_target(oclc_nvidia_builtins DEPENDS ${bitcode_files})
configure_file(builtins/unreported.h "${folder}/unreported.h" COPYONLY)
if(OCLC_INSTALL)
  install(FILES ${bitcode_files} builtins/unreported.h DESTINATION share/oclc/nvidia COMPONENT compiler)
endif()

oclc_add_library(nvidia
  SOURCES additions.cpp architecture.cpp arguments.cpp arithmetic.cpp assembler.cpp byte_vectors.cpp checks.cpp dialect.cpp
    id_ranges.cpp images.cpp initializers.cpp inlining.cpp instruction_repairs.cpp load_batches.cpp nvidia.cpp
    optimize.cpp pipe_balance.cpp pipeline.cpp pointer_casts.cpp prepare.cpp printf.cpp printf_format.cpp ptx_text.cpp
    ptxas.cpp registers.cpp shared_addresses.cpp short_loops.cpp sign_bits.cpp
    structured_callers.cpp toolkit.cpp wide_accesses.cpp
  USES oclc_native oclc_system oclc::llvm)
add_dependencies(oclc_nvidia oclc_nvidia_builtins)
oclc_locate_data(libclc "${OCLC_LIBCLC}" nvidia)
set_source_files_properties(toolkit.cpp PROPERTIES COMPILE_DEFINITIONS
  "OCLC_LIBCLC=\"${libclc}\";OCLC_LIBCLC_PACKAGE=\"libclc-${LLVM_VERSION_MAJOR}\"")
