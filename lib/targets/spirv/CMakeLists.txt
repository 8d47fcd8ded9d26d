oclc_add_library(spirv
  SOURCES
    binary.cpp
    initializers.cpp
    merged_types.cpp
    passes/built_ins.cpp
    passes/constants.cpp
    passes/control_flow.cpp
    passes/debug_info.cpp
    passes/empty_arrays.cpp
    passes/expressible.cpp
    passes/float_intrinsics.cpp
    passes/functions.cpp
    passes/handles.cpp
    passes/hidden_zero.cpp
    passes/inclusive_loops.cpp
    passes/indices.cpp
    passes/instructions.cpp
    passes/integer_intrinsics.cpp
    passes/intrinsics.cpp
    passes/odd_integers.cpp
    passes/odd_vectors.cpp
    passes/printf.cpp
    passes/synchronization.cpp
    passes/types.cpp
    passes/work_items.cpp
    passes/wrappers.cpp
    pipeline.cpp
    reader.cpp
    repairs.cpp
    rewriter.cpp
    simplify.cpp
    target.cpp
    validation.cpp
    writer.cpp
  USES oclc_common_passes oclc_job oclc::llvm oclc::spirv-tools oclc::translator)
# For spv::HasResultAndType.
target_compile_definitions(oclc_spirv PRIVATE SPV_ENABLE_UTILITY_CODE)
