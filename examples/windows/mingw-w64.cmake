# Builds for Windows on Debian, with the package g++-mingw-w64-x86-64-posix.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(CMAKE_SHARED_LINKER_FLAGS_INIT -static)

set(CMAKE_FIND_ROOT_PATH "${CMAKE_BINARY_DIR}/opencl")
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)

# Debian has no OpenCL for MinGW. The headers are the same for every system, and they name what OpenCL.dll exports.
set(OpenCL_LIBRARY "${CMAKE_FIND_ROOT_PATH}/libOpenCL.a" CACHE FILEPATH "The import library of OpenCL.dll")
if(NOT EXISTS "${OpenCL_LIBRARY}")
  file(COPY /usr/include/CL DESTINATION "${CMAKE_FIND_ROOT_PATH}/include")
  file(STRINGS /usr/include/CL/cl.h opencl_functions REGEX "^cl[A-Z][A-Za-z0-9]* *\\(")
  string(REGEX REPLACE " *\\([^;]*;*" "\n" opencl_functions "${opencl_functions}")
  file(WRITE "${CMAKE_FIND_ROOT_PATH}/OpenCL.def" "LIBRARY OpenCL.dll\nEXPORTS\n${opencl_functions}")
  execute_process(COMMAND x86_64-w64-mingw32-dlltool --input-def OpenCL.def --output-lib "${OpenCL_LIBRARY}"
    WORKING_DIRECTORY "${CMAKE_FIND_ROOT_PATH}" COMMAND_ERROR_IS_FATAL ANY)
endif()
