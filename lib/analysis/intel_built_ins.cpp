#include "analysis/intel_built_ins.hpp"

#include <llvm/Support/Regex.h>

#include <string>
#include <vector>

namespace oclc::analysis {
namespace {

constexpr IntelBuiltIn::Form asInstruction = IntelBuiltIn::Form::Instruction;
constexpr IntelBuiltIn::Form asImport = IntelBuiltIn::Form::Import;

/// The first that matches decides.
constexpr IntelBuiltIn intelBuiltIns[] = {
    // The translator aborts at these.
    {"sub_group_block_(read|write)_us16", "cl_intel_subgroups_short", asImport},
    {"sub_group_block_(read|write).*AS3", "cl_intel_subgroup_local_block_io", asInstruction},
    {"sub_group_block_(read|write)_uc", "cl_intel_subgroups_char", asInstruction},
    {"sub_group_block_(read|write)_us", "cl_intel_subgroups_short", asInstruction},
    {"sub_group_block_(read|write)_ul", "cl_intel_subgroups_long", asInstruction},
    {"sub_group_block_(read|write)", "cl_intel_subgroups", asInstruction},
    {"sub_group_(shuffle(_down|_up|_xor)?|broadcast|(reduce|scan_..clusive)_...)(Dv[0-9]+_)?[ch]",
     "cl_intel_subgroups_char", asInstruction},
    {"sub_group_(shuffle(_down|_up|_xor)?|broadcast|(reduce|scan_..clusive)_...)(Dv[0-9]+_)?[st]",
     "cl_intel_subgroups_short", asInstruction},
    {"sub_group_shuffle", "cl_intel_subgroups", asInstruction},
    {"sub_group_media_block_", "cl_intel_media_block_io", asInstruction},
    {"sub_group_avc_", "cl_intel_device_side_avc_motion_estimation", asInstruction},
    {"convert_(as_)?bfloat16", "cl_intel_bfloat16_conversions", asImport},
    {"sub_group_block_prefetch_", "cl_intel_subgroup_buffer_prefetch", asImport},
    {"sub_group_2d_block_", "cl_intel_subgroup_2d_block_io", asImport},
    {"subgroup_block_read_", "cl_intel_subgroup_extended_block_read", asImport},
    {"sub_group_.*_split_matrix_mad_", "cl_intel_subgroup_split_matrix_multiply_accumulate", asImport},
    {"sub_group_tf32_|convert_tfloat32", "cl_intel_subgroup_matrix_multiply_accumulate_tf32", asImport},
    {"sub_group_.*_matrix_mad_|convert_(f32_to_bf16|bf16_to_f32)",
     "cl_intel_subgroup_matrix_multiply_accumulate", asImport},
    {"work_group_barrier_", "cl_intel_split_work_group_barrier", asImport},
    {"(is_)?device_barrier", "cl_intel_concurrent_dispatch", asImport},
    {"sigmoid", "cl_intel_sigmoid", asImport},
};

}  // namespace

const IntelBuiltIn* findIntelBuiltIn(llvm::StringRef symbol) {
  if (symbol.consume_front("_Z")) symbol = symbol.ltrim("0123456789");
  if (!symbol.consume_front("intel_")) return nullptr;
  static const std::vector<llvm::Regex> patterns = [] {
    std::vector<llvm::Regex> compiled;
    for (const IntelBuiltIn& family : intelBuiltIns)
      compiled.emplace_back(std::string("^(") + family.pattern + ")");
    return compiled;
  }();
  for (size_t i = 0; i < patterns.size(); ++i)
    if (patterns[i].match(symbol)) return &intelBuiltIns[i];
  return nullptr;
}

bool isIntelImport(llvm::StringRef symbol) {
  const IntelBuiltIn* family = findIntelBuiltIn(symbol);
  return family && family->form == asImport;
}

}  // namespace oclc::analysis
