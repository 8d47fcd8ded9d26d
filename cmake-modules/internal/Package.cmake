include(CMakePackageConfigHelpers)

# Writes NAME.pc, for the library of that name.
function(oclc_add_pkg_config name requires libraries)
  file(RELATIVE_PATH to_headers "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
  set(file "${oclc_BINARY_DIR}/package/${name}.pc")
  configure_file("${oclc_SOURCE_DIR}/cmake-modules/oclc.pc.in" "${file}" @ONLY)
  if(OCLC_INSTALL)
    install(FILES "${file}" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig" COMPONENT loader)
  endif()
endfunction()

# Beside liboclc.a, a liboclc.so would capture -loclc, and programs that were static would no longer start. So the
# link for the linker is liboclc-shared.so. On Windows, the import library has that name.
function(oclc_install_shared_link)
  if(NOT WIN32)
    set(link "${oclc_BINARY_DIR}/package/liboclc-shared${CMAKE_SHARED_LIBRARY_SUFFIX}")
    add_custom_command(TARGET oclc_shared POST_BUILD VERBATIM
      COMMAND "${CMAKE_COMMAND}" -E create_symlink "$<TARGET_FILE_NAME:oclc_shared>" "${link}")
    install(FILES "${link}" TYPE LIB COMPONENT loader)
  endif()
endfunction()

# oclc_package_loader(LIBRARY...) makes the build folder a CMake package, and adds the install component
# "loader". The libraries are those that the users of a static loader must link too.
function(oclc_package_loader)
  set(modules "${oclc_SOURCE_DIR}/cmake-modules")
  set(staged "${oclc_BINARY_DIR}/package")
  set(destination "${CMAKE_INSTALL_LIBDIR}/cmake/oclc")
  set(with_zstd OFF)
  if(TARGET oclc::zstd)
    set(with_zstd ON)
  endif()
  set(loaders oclc_dlopen oclc_shared)
  set(with_opencl OFF)
  if(TARGET oclc_archive)
    list(APPEND loaders oclc_archive)
    set(with_opencl ON)
  endif()

  set(program_folder "${oclc_BINARY_DIR}/bin")
  set(module_folder "${modules}")
  set(source_folder "${oclc_SOURCE_DIR}")
  configure_file("${modules}/oclcConfig.cmake.in" "${oclc_BINARY_DIR}/oclcConfig.cmake" @ONLY)
  write_basic_package_version_file("${oclc_BINARY_DIR}/oclcConfigVersion.cmake" COMPATIBILITY SameMajorVersion)
  if(PROJECT_IS_TOP_LEVEL)
    export(TARGETS ${loaders} NAMESPACE oclc:: FILE "${oclc_BINARY_DIR}/oclcTargets.cmake")
  endif()

  # Installed files name each other by relative paths, so that the tree can be moved.
  file(RELATIVE_PATH to_programs "${CMAKE_INSTALL_FULL_LIBDIR}/cmake/oclc" "${CMAKE_INSTALL_FULL_BINDIR}")
  set(program_folder "\${oclc_real_folder}/${to_programs}")
  set(module_folder "\${CMAKE_CURRENT_LIST_DIR}")
  set(source_folder "\${CMAKE_CURRENT_LIST_DIR}/embed")
  configure_file("${modules}/oclcConfig.cmake.in" "${staged}/oclcConfig.cmake" @ONLY)
  list(TRANSFORM ARGN PREPEND -l OUTPUT_VARIABLE libraries)
  list(APPEND libraries ${CMAKE_THREAD_LIBS_INIT})
  list(JOIN libraries " " libraries)
  if(with_opencl)
    oclc_add_pkg_config(oclc OpenCL "${libraries}")
  endif()
  oclc_add_pkg_config(oclc-dlopen "" "${libraries}")
  oclc_add_pkg_config(oclc-shared "" "")

  if(NOT OCLC_INSTALL)
    return()
  endif()
  install(TARGETS ${loaders} EXPORT oclcTargets
    ARCHIVE COMPONENT loader LIBRARY COMPONENT loader NAMELINK_SKIP RUNTIME COMPONENT loader)
  oclc_install_shared_link()
  install(DIRECTORY "${oclc_SOURCE_DIR}/lib/loader/include/" DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}" COMPONENT loader)
  install(EXPORT oclcTargets NAMESPACE oclc:: DESTINATION "${destination}" COMPONENT loader)
  install(FILES "${staged}/oclcConfig.cmake" "${oclc_BINARY_DIR}/oclcConfigVersion.cmake"
    "${modules}/oclcKernels.cmake" "${modules}/oclcArguments.cmake" "${modules}/oclcProbe.cmake"
    "${modules}/oclcEmbed.cmake" "${modules}/oclcEmbedTool.cmake"
    DESTINATION "${destination}" COMPONENT loader)
  # oclc-embed goes as source, because the machine that will run it is not known yet.
  foreach(folder IN ITEMS lib/base lib/bundle lib/embed tools/oclc-embed)
    install(DIRECTORY "${oclc_SOURCE_DIR}/${folder}/" DESTINATION "${destination}/embed/${folder}" COMPONENT loader)
  endforeach()
  install(FILES "${modules}/internal/Libraries.cmake" DESTINATION "${destination}/embed/cmake-modules/internal"
    COMPONENT loader)
endfunction()
