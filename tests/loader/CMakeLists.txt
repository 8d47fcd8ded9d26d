add_library(fake_icd SHARED fake_icd.cpp)
target_include_directories(fake_icd PRIVATE ${OpenCL_INCLUDE_DIRS})

oclc_add_unit_tests(loader
  SOURCES as_source_test.cpp builds_test.cpp cache_test.cpp choice_test.cpp request_test.cpp tuning_test.cpp
    vendor_test.cpp
  USES oclc_loader fake_icd)
target_compile_definitions(loader_tests PRIVATE "FAKE_ICD=\"$<TARGET_FILE:fake_icd>\"")

oclc_add_test_program(load-kernel SOURCES load_kernel.cpp USES oclc::loader)
oclc_add_test_program(load-nothing SOURCES load_nothing.c USES oclc::loader)

find_package(Threads REQUIRED)
add_library(load_late OBJECT load_late.cpp)
target_include_directories(load_late PRIVATE "${PROJECT_SOURCE_DIR}/lib/loader/include")
target_link_libraries(load_late PUBLIC oclc::opencl_headers Threads::Threads ${CMAKE_DL_LIBS})
oclc_add_test_program(load-late-shared USES load_late oclc::loader_shared)
oclc_add_test_program(load-late-static USES load_late oclc::loader_dlopen)
