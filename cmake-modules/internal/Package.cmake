include(CMakePackageConfigHelpers)

# oclc_package_loader(LIBRARY...) makes the build folder a CMake package, and adds the install component
# "loader". The libraries are those that pkg-config's users must link too.
function(oclc_package_loader)
  set(modules "${oclc_SOURCE_DIR}/cmake-modules")
  set(staged "${oclc_BINARY_DIR}/package")
  set(destination "${CMAKE_INSTALL_LIBDIR}/cmake/oclc")
  set(with_zstd OFF)
  if(TARGET oclc::zstd)
    set(with_zstd ON)
  endif()

  set(program_folder "${oclc_BINARY_DIR}/bin")
  set(module_folder "${modules}")
  configure_file("${modules}/oclcConfig.cmake.in" "${oclc_BINARY_DIR}/oclcConfig.cmake" @ONLY)
  write_basic_package_version_file("${oclc_BINARY_DIR}/oclcConfigVersion.cmake" COMPATIBILITY SameMajorVersion)
  if(PROJECT_IS_TOP_LEVEL)
    export(TARGETS oclc_archive NAMESPACE oclc:: FILE "${oclc_BINARY_DIR}/oclcTargets.cmake")
  endif()

  # Installed files name each other by relative paths, so that the tree can be moved.
  file(RELATIVE_PATH to_programs "${CMAKE_INSTALL_FULL_LIBDIR}/cmake/oclc" "${CMAKE_INSTALL_FULL_BINDIR}")
  set(program_folder "\${oclc_real_folder}/${to_programs}")
  set(module_folder "\${CMAKE_CURRENT_LIST_DIR}")
  configure_file("${modules}/oclcConfig.cmake.in" "${staged}/oclcConfig.cmake" @ONLY)
  file(RELATIVE_PATH to_headers "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
  list(TRANSFORM ARGN PREPEND -l OUTPUT_VARIABLE libraries)
  list(JOIN libraries " " libraries)
  configure_file("${modules}/oclc.pc.in" "${staged}/oclc.pc" @ONLY)

  if(NOT OCLC_INSTALL)
    return()
  endif()
  install(TARGETS oclc_archive EXPORT oclcTargets ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}" COMPONENT loader)
  install(DIRECTORY "${oclc_SOURCE_DIR}/lib/loader/include/" DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}" COMPONENT loader)
  install(EXPORT oclcTargets NAMESPACE oclc:: DESTINATION "${destination}" COMPONENT loader)
  install(FILES "${staged}/oclcConfig.cmake" "${oclc_BINARY_DIR}/oclcConfigVersion.cmake"
    "${modules}/oclcKernels.cmake" "${modules}/oclcArguments.cmake" "${modules}/oclcProbe.cmake"
    DESTINATION "${destination}" COMPONENT loader)
  install(FILES "${staged}/oclc.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig" COMPONENT loader)
endfunction()
