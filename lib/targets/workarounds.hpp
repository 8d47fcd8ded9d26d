#pragma once

#include <string_view>

namespace oclc::targets {

/// A pass that is there for one driver, and that -fno-workaround leaves out.
struct Workaround {
  const char* name;        ///< That of the pass.
  const char* driver;      ///< With the version in which the fault was seen.
  const char* reproducer;  ///< A kernel in tests/cases that meets the fault without the pass.
};

inline constexpr Workaround workarounds[] = {
    {"array-phis", "Intel's GPU compiler, in ocloc 22.43", "wide_loop_values.cl"},
    {"hidden-zeros", "Intel's CPU runtime 2026", "first_work_item.cl"},
    {"inclusive-loops", "Intel's CPU runtime 2026", "inclusive_loops.cl"},
    {"index-built-ins", "Intel's CPU runtime 2026", "index_built_ins.cl"},
    {"integer-built-ins", "Intel's CPU runtime 2026, and PoCL 7.1", "saturated_products.cl"},
    {"noinline-work-items", "PoCL 6.0", "noinline_helpers.cl"},
    {"printf-result", "Intel's CPU runtime 2026", "printf_result.cl"},
    {"ptxas-faults", "ptxas 13.0, and NVIDIA's driver 580", "least_short_negated.cl"},
    {"structure-callers", "ptxas 12.4 to 13.2, and NVIDIA's driver 580", "call_in_else.cl"},
    {"synchronous-copies", "PoCL 6.0", "group_copies.cl"},
    {"wide-vectors", "PoCL 6.0, without AVX-512", "wide_vector_built_ins.cl"},
    {"widen-indices", "PoCL 7.1, and Intel's CPU runtime 2026", "index_sums.cl"},
    {"wrap-contractions", "PoCL 7.1, and Intel's CPU runtime 2026", "contraction.cl"},
};

constexpr bool isWorkaround(std::string_view pass) {
  for (const Workaround& workaround : workarounds)
    if (pass == workaround.name) return true;
  return false;
}

}  // namespace oclc::targets
