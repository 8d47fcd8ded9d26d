find_package(OpenCL QUIET)
if(NOT OpenCL_FOUND AND NOT OpenCL_INCLUDE_DIR)
  message(FATAL_ERROR "OpenCL's headers were not found. On Debian, install ocl-icd-opencl-dev. "
    "Elsewhere, set OpenCL_INCLUDE_DIR to the folder that has CL/cl.h.")
elseif(NOT OpenCL_FOUND AND OCLC_BUILD_COMPILER)
  message(FATAL_ERROR "OpenCL's ICD loader was not found. On Debian, install ocl-icd-opencl-dev.")
elseif(NOT OpenCL_FOUND)
  message(STATUS "oclc: without an OpenCL library to link, there is no oclc::loader; the other two forms need none")
endif()
find_package(Threads REQUIRED)
add_library(oclc::opencl_headers INTERFACE IMPORTED GLOBAL)
target_include_directories(oclc::opencl_headers INTERFACE ${OpenCL_INCLUDE_DIR} ${OpenCL_INCLUDE_DIRS})
# Khronos' own CMake package sets neither variable.
target_link_libraries(oclc::opencl_headers INTERFACE $<TARGET_NAME_IF_EXISTS:OpenCL::Headers>)

set(system_libraries ${CMAKE_DL_LIBS})
if(WIN32)
  list(APPEND system_libraries advapi32)
endif()
# A C project has no C++ linker to bring the C++ library.
set(cxx_libraries ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER cxx_libraries INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+.*|m)$")
list(REMOVE_DUPLICATES cxx_libraries)
list(TRANSFORM cxx_libraries REPLACE "^.+$" "$<$<LINK_LANGUAGE:C>:\\0>" OUTPUT_VARIABLE libraries_for_c)

# What all forms of the loader share.
oclc_add_library(loader_core
  SOURCES cache.cpp catalog.cpp choice.cpp device_query.cpp driver.cpp driver_options.cpp entry_points.cpp
    includes.cpp instruction_set.cpp opencl.cpp outcome.cpp recipe.cpp request.cpp spirv.cpp
    platform_$<IF:$<PLATFORM_ID:Windows>,windows,posix>.cpp
  USES oclc_bundle oclc::opencl_headers Threads::Threads ${system_libraries})
target_include_directories(oclc_loader_core PUBLIC include)
oclc_prepare_for_applications(oclc_loader_core)
# The layer has an openCl() of its own, so this one needs an object of its own.
set_source_files_properties(entry_points.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# oclc_add_loader(TARGET STATIC|SHARED NAME FILE SOURCE) adds oclc::NAME, a form of the loader that applications
# link: one library, with only the public headers. SOURCE says where its OpenCL comes from.
function(oclc_add_loader target type name file source)
  add_library(${target} ${type} c_api.cpp ${source} $<TARGET_OBJECTS:oclc_loader_core> $<TARGET_OBJECTS:oclc_bundle>)
  add_library(oclc::${name} ALIAS ${target})
  add_dependencies(${target} oclc_loader_core oclc_bundle)
  oclc_prepare_for_applications(${target})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${file} EXPORT_NAME ${name})
  if(NOT PROJECT_IS_TOP_LEVEL AND NOT OCLC_INSTALL)
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/lib" PUBLIC
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
  target_link_libraries(${target} PUBLIC oclc::opencl_headers PRIVATE Threads::Threads ${system_libraries})
  if(TARGET oclc::zstd)
    target_link_libraries(${target} PRIVATE oclc::zstd)
  endif()
  if(type STREQUAL "STATIC")
    target_link_libraries(${target} INTERFACE ${libraries_for_c})
  endif()
endfunction()

if(OpenCL_FOUND)
  oclc_add_loader(oclc_archive STATIC loader oclc opencl_linked.cpp)
  target_link_libraries(oclc_archive PUBLIC OpenCL::OpenCL)
  # For oclc's own programs, which use the private headers too.
  add_library(oclc_loader INTERFACE)
  target_link_libraries(oclc_loader INTERFACE oclc_archive oclc_bundle)
endif()

oclc_add_loader(oclc_dlopen STATIC loader_dlopen oclc-dlopen opencl_loaded.cpp)

oclc_add_loader(oclc_shared SHARED loader_shared oclc opencl_loaded.cpp)
set_target_properties(oclc_shared PROPERTIES SOVERSION 1 DEFINE_SYMBOL OCLC_BUILDING_SHARED
  ARCHIVE_OUTPUT_NAME oclc-shared LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
if(APPLE)
  target_link_options(oclc_shared PRIVATE "LINKER:-dead_strip,-exported_symbol,_oclc_*")
elseif(NOT WIN32)
  set(exports "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
  target_link_options(oclc_shared PRIVATE "LINKER:--gc-sections,--version-script=${exports}")
  set_target_properties(oclc_shared PROPERTIES LINK_DEPENDS "${exports}")
endif()

if(TARGET oclc::zstd)
  list(APPEND system_libraries zstd)
endif()
include(internal/Package)
oclc_package_loader(${system_libraries} ${cxx_libraries})
