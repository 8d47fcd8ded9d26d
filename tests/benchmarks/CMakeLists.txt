add_subdirectory(loader)
add_subdirectory(nvidia)
