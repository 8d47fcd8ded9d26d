# LLD has only static libraries. They are found by name for the same reason as Clang's.
foreach(part IN ITEMS ELF Common)
  find_library(OCLC_LLD_${part} lld${part} PATHS ${LLVM_LIBRARY_DIRS} NO_DEFAULT_PATH)
  mark_as_advanced(OCLC_LLD_${part})
  if(NOT OCLC_LLD_${part})
    message(FATAL_ERROR "LLD's libraries were not found. On Debian, install liblld-${LLVM_VERSION_MAJOR}-dev.")
  endif()
endforeach()
find_package(ZLIB REQUIRED)
# From version 16 on, LLD calls zstd itself.
if(LLVM_ENABLE_ZSTD AND LLVM_VERSION_MAJOR GREATER 15)
  find_library(OCLC_LLD_ZSTD zstd REQUIRED)
endif()

set(headers media_ops.h rocm.h)
foreach(header IN LISTS headers)
  configure_file(${header} "${OCLC_DATA_BUILD_DIR}/amd/${header}" COPYONLY)
endforeach()
if(OCLC_INSTALL)
  install(FILES ${headers} DESTINATION share/oclc/amd COMPONENT compiler)
endif()

oclc_add_library(amd
  SOURCES amd.cpp code_object.cpp device_libraries.cpp dialect.cpp link.cpp overflow.cpp pipeline.cpp printf.cpp
    target_id.cpp
  USES oclc_native oclc_system ${OCLC_LLD_ELF} ${OCLC_LLD_Common} ZLIB::ZLIB ${OCLC_LLD_ZSTD} oclc::llvm)
cmake_path(REPLACE_FILENAME OCLC_CLANG_HEADERS amdgcn OUTPUT_VARIABLE rocm_libraries)
if(OCLC_SELF_CONTAINED)
  find_file(OCLC_ROCM_LIBRARIES amdgcn PATH_SUFFIXES lib "lib/${CMAKE_LIBRARY_ARCHITECTURE}" REQUIRED)
  oclc_locate_data(rocm_libraries "${OCLC_ROCM_LIBRARIES}" amd)
endif()
set_source_files_properties(device_libraries.cpp PROPERTIES COMPILE_DEFINITIONS
  "OCLC_ROCM_LIBRARIES=\"${rocm_libraries}\";OCLC_LIBRARY_ARCHITECTURE=\"${CMAKE_LIBRARY_ARCHITECTURE}\"")
