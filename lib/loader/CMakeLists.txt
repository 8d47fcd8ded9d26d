find_package(OpenCL QUIET)
if(NOT OpenCL_FOUND)
  message(FATAL_ERROR "OpenCL's headers and ICD loader were not found. On Debian, install ocl-icd-opencl-dev.")
endif()
find_package(Threads REQUIRED)

oclc_add_library(loader
  SOURCES c_api.cpp cache.cpp catalog.cpp choice.cpp device_query.cpp driver.cpp driver_options.cpp
    entry_points.cpp includes.cpp instruction_set.cpp opencl.cpp outcome.cpp recipe.cpp request.cpp spirv.cpp
    platform_$<IF:$<PLATFORM_ID:Windows>,windows,posix>.cpp
  USES oclc_bundle OpenCL::OpenCL Threads::Threads ${CMAKE_DL_LIBS})
target_include_directories(oclc_loader PUBLIC include)
oclc_prepare_for_applications(oclc_loader)

# What applications link: one archive, with only the public headers.
add_library(oclc_archive STATIC $<TARGET_OBJECTS:oclc_loader> $<TARGET_OBJECTS:oclc_bundle>)
add_library(oclc::loader ALIAS oclc_archive)
add_dependencies(oclc_archive oclc_loader oclc_bundle)
set_target_properties(oclc_archive PROPERTIES OUTPUT_NAME oclc EXPORT_NAME loader LINKER_LANGUAGE CXX)
target_include_directories(oclc_archive INTERFACE
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")

set(system_libraries ${CMAKE_DL_LIBS})
if(WIN32)
  list(APPEND system_libraries advapi32)
endif()
# A C project has no C++ linker to bring the C++ library.
set(cxx_libraries ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER cxx_libraries INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+.*|m)$")
list(REMOVE_DUPLICATES cxx_libraries)
list(TRANSFORM cxx_libraries REPLACE "^.+$" "$<$<LINK_LANGUAGE:C>:\\0>" OUTPUT_VARIABLE libraries_for_c)
target_link_libraries(oclc_archive PUBLIC OpenCL::OpenCL PRIVATE Threads::Threads ${system_libraries})
target_link_libraries(oclc_archive INTERFACE ${libraries_for_c})
if(TARGET oclc::zstd)
  target_link_libraries(oclc_archive PRIVATE oclc::zstd)
  list(APPEND system_libraries zstd)
endif()

include(internal/Package)
oclc_package_loader(${system_libraries} ${cxx_libraries})
