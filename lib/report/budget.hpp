#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "report/metrics.hpp"
#include "report/run.hpp"

namespace oclc::report {

/// One --budget: a limit on a metric of every kernel.
struct Budget {
  enum class Kind { Absolute, Growth, PercentGrowth };

  std::string text;  ///< As written: "registers=64", "spills=+0", "size=+5%".
  Metric metric;
  Kind kind;
  uint64_t amount;
};

/// Reads the value of --budget. Throws Failure.
Budget parseBudget(std::string_view text);

using Kernels = std::map<std::string, Usage>;

/// The kernels of an earlier run's checks, by baselineKey().
using Baseline = std::map<std::vector<std::string>, Kernels>;

/// The check's files must be relative to the repository.
std::vector<std::string> baselineKey(const Check& check);

/// Gives the result an error for each kernel over a budget. `before` is null where there is nothing to
/// compare.
void enforce(const std::vector<Budget>& budgets, const Kernels* before, Result& result);

/// How the kernels of the check with this index differ from `before`.
std::vector<Change> compare(const Kernels& before, const Kernels& after, size_t check);

}  // namespace oclc::report
