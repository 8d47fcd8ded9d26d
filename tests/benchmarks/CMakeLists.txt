add_subdirectory(kernels)
add_subdirectory(loader)
add_subdirectory(layer)
