# Builds the vector-add example with an oclc that it downloads:
#   cmake -B build -DOCLC_URL=ADDRESS_OF_THE_ARCHIVE -DOCLC_SHA256=ITS_CHECKSUM
cmake_minimum_required(VERSION 3.24)
project(from_archive LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(oclc_archive URL "${OCLC_URL}" URL_HASH "SHA256=${OCLC_SHA256}")
FetchContent_MakeAvailable(oclc_archive)
find_package(oclc REQUIRED PATHS "${oclc_archive_SOURCE_DIR}" NO_DEFAULT_PATH)

add_subdirectory(../vector-add vector-add)
