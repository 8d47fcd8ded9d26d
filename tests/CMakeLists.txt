find_package(GTest CONFIG REQUIRED)
find_package(OpenCL REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
include(GoogleTest)

# oclc_add_unit_tests(NAME SOURCES file... USES target...) adds a GoogleTest program.
function(oclc_add_unit_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_executable(${name}_tests ${arg_SOURCES})
  target_link_libraries(${name}_tests PRIVATE ${arg_USES} GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST)
endfunction()

# oclc_add_test_program(NAME SOURCES file... USES target...) adds a program that lit tests call by name.
function(oclc_add_test_program name)
  oclc_add_program(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${oclc_BINARY_DIR}/tests/bin>")
endfunction()

# oclc_add_test_layer(NAME FILE) adds NAME.so, for OPENCL_LAYERS. FILE defines clInitLayer.
function(oclc_add_test_layer name file)
  add_library(${name} MODULE ${file} "${oclc_SOURCE_DIR}/tests/support/layer_info.cpp")
  target_include_directories(${name} SYSTEM PRIVATE ${OpenCL_INCLUDE_DIRS})
  set_target_properties(${name} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "$<1:${oclc_BINARY_DIR}/tests/bin>")
endfunction()

find_file(OCLC_LIT NAMES lit.py lit REQUIRED
  HINTS "${LLVM_INSTALL_PREFIX}/build/utils/lit" "${LLVM_TOOLS_BINARY_DIR}" PATH_SUFFIXES bin)
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)

function(oclc_add_lit_tests name folder)
  add_test(NAME lit.${name} COMMAND Python3::Interpreter "${OCLC_LIT}" --verbose --show-unsupported ${ARGN}
    "${CMAKE_CURRENT_BINARY_DIR}/${folder}")
  set_tests_properties(lit.${name} PROPERTIES PROCESSORS 2 TIMEOUT 1500)
endfunction()

# Each folder is one CTest test of its lit files, and may build programs or unit tests of its own.
file(GLOB folders RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS *)
foreach(folder IN LISTS folders)
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt")
    add_subdirectory(${folder})
  endif()
  file(GLOB_RECURSE lit_files ${folder}/*.test ${folder}/*.cl ${folder}/*.ll)
  list(FILTER lit_files EXCLUDE REGEX "/Inputs/")
  if(lit_files AND NOT folder MATCHES "^(benchmarks|cases)$")
    oclc_add_lit_tests(${folder} ${folder})
  endif()
endforeach()

# cases/lit.local.cfg says what each of these is.
foreach(runner IN ITEMS pocl intel-cpu no-wrap in-bounds rusticl ptx ptx-libclc nvidia-gpu amd intel-gpu)
  oclc_add_lit_tests(cases.${runner} cases --param runner=${runner})
endforeach()
