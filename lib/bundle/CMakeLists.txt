cmake_dependent_option(OCLC_WITH_ZSTD "Let the loader read compressed artifacts, where zstd is found" ON
  "NOT OCLC_BUILD_COMPILER" ON)

# xxHash is used as a header alone, so the build machine's serves a cross build too. Only that header is
# copied, because the other headers of its folder would not.
find_file(OCLC_XXHASH_HEADER xxhash.h CMAKE_FIND_ROOT_PATH_BOTH PATHS /usr/include)
if(NOT OCLC_XXHASH_HEADER)
  message(FATAL_ERROR "xxhash.h was not found. On Debian, install libxxhash-dev. "
    "Elsewhere, set OCLC_XXHASH_HEADER to a copy of that one file.")
endif()
configure_file("${OCLC_XXHASH_HEADER}" xxhash/xxhash.h COPYONLY)

oclc_add_library(bundle
  SOURCES build_options.cpp checksum.cpp configuration.cpp device.cpp fit.cpp intel_gpus.cpp option_fit.cpp reader.cpp
    selection.cpp spec_value.cpp supplied.cpp target_rules.cpp text.cpp tuning.cpp variants.cpp vendor.cpp)
target_include_directories(oclc_bundle SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/xxhash")
oclc_prepare_for_applications(oclc_bundle)
if(NOT MSVC)
  set_source_files_properties(checksum.cpp PROPERTIES COMPILE_OPTIONS -O2) # The one loop that every byte passes.
endif()

if(OCLC_WITH_ZSTD)
  find_library(OCLC_ZSTD_LIBRARY zstd)
  find_path(OCLC_ZSTD_HEADERS zstd.h)
endif()
if(OCLC_WITH_ZSTD AND OCLC_ZSTD_LIBRARY AND OCLC_ZSTD_HEADERS)
  add_library(oclc::zstd UNKNOWN IMPORTED GLOBAL)
  set_target_properties(oclc::zstd PROPERTIES
    IMPORTED_LOCATION "${OCLC_ZSTD_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${OCLC_ZSTD_HEADERS}")
  target_link_libraries(oclc_bundle PRIVATE oclc::zstd)
  target_compile_definitions(oclc_bundle PRIVATE OCLC_WITH_ZSTD)
elseif(OCLC_BUILD_COMPILER)
  message(FATAL_ERROR "zstd was not found. On Debian, install libzstd-dev.")
else()
  message(STATUS "oclc: without zstd, the loader passes over compressed artifacts")
endif()

if(OCLC_BUILD_COMPILER)
  target_sources(oclc_bundle PRIVATE bases.cpp blob_pool.cpp merge.cpp packing.cpp writer.cpp)
endif()
