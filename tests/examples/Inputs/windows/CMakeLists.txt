# The example, and beside it a program that uses the loader as a DLL, so that the loader is compiled once.
cmake_minimum_required(VERSION 3.21)
project(windows LANGUAGES CXX)

add_subdirectory(../../../../examples/windows example)

add_executable(load-late ../../../loader/load_late.cpp)
target_link_libraries(load-late PRIVATE oclc::loader_shared)
