# The install component "compiler", and the Debian packages of it and of the loader.

install(TARGETS oclc oclc-device RUNTIME COMPONENT compiler)
install(FILES "${PROJECT_BINARY_DIR}/bin/cl_offline_compiler" TYPE BIN COMPONENT compiler)
# The programs stay linked to the LLVM that they were built with, also outside the system's folders.
set_target_properties(oclc PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

install(CODE "
  file(MAKE_DIRECTORY [[${PROJECT_BINARY_DIR}/documents]])
  execute_process(COMMAND [[$<TARGET_FILE:oclc>]] --generate man OUTPUT_FILE [[${PROJECT_BINARY_DIR}/documents/oclc.1]] COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND [[$<TARGET_FILE:oclc>]] --generate bash OUTPUT_FILE [[${PROJECT_BINARY_DIR}/documents/oclc]] COMMAND_ERROR_IS_FATAL ANY)"
  COMPONENT compiler)
install(FILES "${PROJECT_BINARY_DIR}/documents/oclc.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" COMPONENT compiler)
install(FILES "${PROJECT_BINARY_DIR}/documents/oclc" DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions" COMPONENT compiler)
install(FILES LICENSE README.md TYPE DOC COMPONENT compiler)
install(DIRECTORY docs TYPE DOC COMPONENT compiler)

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The oclc project" CACHE STRING "The maintainer of the Debian packages")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

# A file of each project whose code is compiled into the package, for its licence.
execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=libstdc++.a OUTPUT_VARIABLE cxx_library OUTPUT_STRIP_TRAILING_WHITESPACE)
set(CPACK_OCLC_LOADER_HOLDS "${OCLC_XXHASH_HEADER}" "${OCLC_ICD_HEADER}")
set(CPACK_OCLC_COMPILER_HOLDS ${CPACK_OCLC_LOADER_HOLDS} "${OCLC_CLANG_Basic}" "${OCLC_LLD_ELF}" "${LLVM_DIR}/LLVMConfig.cmake"
  "${OCLC_SPIRV_TOOLS}" "${OCLC_SPIRV_HEADERS}/spirv/unified1/spirv.hpp" "${nlohmann_json_CONFIG}" "${cxx_library}")
set(CPACK_OCLC_LLVM_LICENSE "/usr/share/doc/llvm-${LLVM_VERSION_MAJOR}-dev/copyright")
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/DebianLicenses.cmake")

# oclc exports what exactly this translator needs of LLVM: see StaticLlvm.cmake.
file(REAL_PATH "${OCLC_TRANSLATOR_LIBRARY}" translator)
execute_process(COMMAND dpkg-query --search "${translator}" OUTPUT_VARIABLE owner ERROR_QUIET)
string(REGEX REPLACE "[:,].*" "" owner "${owner}")
execute_process(COMMAND dpkg-query --show [[--showformat=, ${Package} (= ${Version})]] "${owner}"
  OUTPUT_VARIABLE pinned_translator ERROR_QUIET)

set(CPACK_DEBIAN_COMPILER_PACKAGE_NAME oclc)
set(CPACK_DEBIAN_COMPILER_DESCRIPTION "Compiles OpenCL kernels ahead of time, to SPIR-V and device binaries.")
set(CPACK_DEBIAN_COMPILER_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_COMPILER_PACKAGE_DEPENDS "libclang-common-${LLVM_VERSION_MAJOR}-dev${pinned_translator}")
set(CPACK_DEBIAN_COMPILER_PACKAGE_RECOMMENDS "liboclc-dev, libclc-${LLVM_VERSION_MAJOR}")
set(CPACK_DEBIAN_COMPILER_PACKAGE_SUGGESTS "rocm-device-libs-${LLVM_VERSION_MAJOR} | rocm-device-libs-17 | rocm-device-libs, intel-ocloc | intel-opencl-icd")

set(CPACK_DEBIAN_LOADER_PACKAGE_NAME liboclc-dev)
set(CPACK_DEBIAN_LOADER_DESCRIPTION "The library that loads oclc's bundles, with its headers and CMake package.")
set(CPACK_DEBIAN_LOADER_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LOADER_PACKAGE_DEPENDS "ocl-icd-opencl-dev | opencl-dev, libzstd-dev")
set(CPACK_DEBIAN_LOADER_PACKAGE_SUGGESTS oclc)
include(CPack)
