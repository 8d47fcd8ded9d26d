# Finds a Clang, an LLVM and a SPIR-V translator of one version, as oclc::llvm, oclc::clang and
# oclc::translator, and SPIRV-Tools as oclc::spirv-tools.

set(OCLC_LLVM_VERSION "" CACHE STRING "The major version of LLVM to use; by default the translator's")

include(internal/SelfContained)

find_package(PkgConfig REQUIRED)
pkg_check_modules(TRANSLATOR QUIET IMPORTED_TARGET LLVMSPIRVLib)
if(NOT TRANSLATOR_FOUND)
  message(FATAL_ERROR "SPIRV-LLVM-Translator was not found. On Debian, install libllvmspirvlib-N-dev, "
    "or run tools/run.sh. To build only the loader, pass -DOCLC_BUILD_COMPILER=OFF.")
endif()
string(REGEX MATCH "^[0-9]+" llvm_major "${TRANSLATOR_VERSION}")
if(OCLC_LLVM_VERSION AND NOT OCLC_LLVM_VERSION STREQUAL llvm_major)
  message(FATAL_ERROR "The installed SPIR-V translator is for LLVM ${llvm_major}. "
    "On Debian, install libllvmspirvlib-${OCLC_LLVM_VERSION}-dev.")
endif()
if(NOT llvm_major MATCHES "^(15|19|21)$")
  message(WARNING "oclc is tested with LLVM 15, 19 and 21, and the installed SPIR-V translator is for ${llvm_major}.")
endif()
add_library(oclc::translator ALIAS PkgConfig::TRANSLATOR)
list(GET TRANSLATOR_LINK_LIBRARIES 0 OCLC_TRANSLATOR_LIBRARY)

find_program(OCLC_LLVM_CONFIG NAMES llvm-config-${llvm_major} llvm-config)
if(OCLC_LLVM_CONFIG)
  execute_process(COMMAND "${OCLC_LLVM_CONFIG}" --cmakedir OUTPUT_VARIABLE llvm_hint OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()
find_package(LLVM CONFIG QUIET HINTS "${llvm_hint}")
if(NOT LLVM_FOUND OR NOT LLVM_VERSION_MAJOR EQUAL llvm_major)
  message(FATAL_ERROR "The SPIR-V translator needs LLVM ${llvm_major}. On Debian, install llvm-${llvm_major}-dev.")
endif()
add_library(oclc::llvm INTERFACE IMPORTED)
target_include_directories(oclc::llvm INTERFACE ${LLVM_INCLUDE_DIRS})
# The shared library, but for a program that oclc_link_llvm_statically() has marked.
target_link_libraries(oclc::llvm INTERFACE "$<$<NOT:$<BOOL:$<TARGET_PROPERTY:OCLC_HOLDS_LLVM>>>:LLVM>")
# GCC gives this warning, wrongly, for LLVM's small containers once it has inlined them.
target_compile_options(oclc::llvm INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

# Clang's static libraries start 10 ms sooner than its shared one. They are found by name, because
# Clang's CMake package fails unless every tool that it lists is installed.
add_library(oclc::clang INTERFACE IMPORTED)
foreach(part IN ITEMS CodeGen Frontend Driver Parse Serialization Sema APINotes Analysis ASTMatchers Edit AST Lex Basic Support)
  find_library(OCLC_CLANG_${part} clang${part} PATHS ${LLVM_LIBRARY_DIRS} NO_DEFAULT_PATH)
  mark_as_advanced(OCLC_CLANG_${part})
  if(NOT OCLC_CLANG_${part})
    message(FATAL_ERROR "Clang's library clang${part} was not found. On Debian, install libclang-${llvm_major}-dev.")
  endif()
  target_link_libraries(oclc::clang INTERFACE "${OCLC_CLANG_${part}}")
endforeach()
target_link_libraries(oclc::clang INTERFACE oclc::llvm)

find_path(OCLC_CLANG_HEADERS opencl-c-base.h NO_DEFAULT_PATH
  PATHS "${LLVM_LIBRARY_DIR}/clang/${llvm_major}/include" "${LLVM_LIBRARY_DIR}/clang/${LLVM_PACKAGE_VERSION}/include")
if(NOT OCLC_CLANG_HEADERS)
  message(FATAL_ERROR "Clang's opencl-c-base.h was not found. On Debian, install libclang-common-${llvm_major}-dev.")
endif()

find_library(OCLC_SPIRV_TOOLS NAMES libSPIRV-Tools.a SPIRV-Tools)
find_path(OCLC_SPIRV_TOOLS_HEADERS spirv-tools/libspirv.h)
find_path(OCLC_SPIRV_HEADERS spirv/unified1/spirv.hpp)
if(NOT OCLC_SPIRV_TOOLS OR NOT OCLC_SPIRV_TOOLS_HEADERS OR NOT OCLC_SPIRV_HEADERS)
  message(FATAL_ERROR "SPIRV-Tools or SPIRV-Headers was not found. On Debian, install spirv-headers and "
    "spirv-tools-dev, or spirv-tools where there is no such package.")
endif()
add_library(oclc::spirv-tools INTERFACE IMPORTED)
target_include_directories(oclc::spirv-tools INTERFACE "${OCLC_SPIRV_HEADERS}" "${OCLC_SPIRV_TOOLS_HEADERS}")
target_link_libraries(oclc::spirv-tools INTERFACE "${OCLC_SPIRV_TOOLS}")

find_package(nlohmann_json 3.11 CONFIG QUIET)
if(NOT nlohmann_json_FOUND)
  message(FATAL_ERROR "nlohmann-json 3.11 or later was not found. On Debian, install nlohmann-json3-dev.")
endif()
