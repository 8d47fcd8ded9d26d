add_custom_command(OUTPUT options.inc
  COMMAND llvm-tblgen -gen-opt-parser-defs -I "${LLVM_INCLUDE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}/options.td" -o options.inc
  DEPENDS options.td VERBATIM)

oclc_add_program(oclc
  SOURCES
    arguments.cpp
    bake.cpp
    batch.cpp
    check.cpp
    compilation_database.cpp
    compile.cpp
    console.cpp
    dependency_file.cpp
    devices.cpp
    embed.cpp
    explain.cpp
    files.cpp
    help.cpp
    inspect.cpp
    launcher.cpp
    layer_services.cpp
    main.cpp
    merge.cpp
    offline_compiler.cpp
    options.inc
    outputs.cpp
    planning.cpp
    recorded_builds.cpp
    reporter.cpp
    run.cpp
    run_candidates.cpp
  USES oclc_embed oclc_inspect oclc_recording oclc_report oclc_run oclc_scheduler oclc::spirv-tools)
target_include_directories(oclc PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_definitions(oclc PRIVATE OCLC_VERSION="${PROJECT_VERSION}")
add_executable(oclc::oclc ALIAS oclc)
add_dependencies(oclc oclc-device oclc-front oclc-layer)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
file(CREATE_LINK oclc "${PROJECT_BINARY_DIR}/bin/cl_offline_compiler" SYMBOLIC)
# The compile cache knows one build of oclc from another by this.
target_link_options(oclc PRIVATE -Wl,--build-id)
# Start-up is most of a small compile. At a fixed address, Clang's tables need no relocation.
target_link_options(oclc PRIVATE -no-pie -Wl,--gc-sections -Wl,--as-needed)
# The translator and the validator make millions of small objects, and glibc's allocator slows as they grow.
find_library(OCLC_MIMALLOC mimalloc)
if(NOT OCLC_MIMALLOC)
  message(FATAL_ERROR "mimalloc was not found. On Debian, install libmimalloc-dev.")
endif()
target_link_libraries(oclc PRIVATE "${OCLC_MIMALLOC}")
include(internal/StaticLlvm)
oclc_link_llvm_statically(oclc)
