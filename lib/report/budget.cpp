#include "report/budget.hpp"

#include <algorithm>
#include <charconv>
#include <set>
#include <stdexcept>

#include "report/escape.hpp"

namespace oclc::report {
namespace {

std::optional<uint64_t> valueOf(const Kernels& kernels, const std::string& kernel, const Metric& metric) {
  auto usage = kernels.find(kernel);
  if (usage == kernels.end()) return std::nullopt;
  auto value = usage->second.find(metric.name);
  return value == usage->second.end() ? std::nullopt : std::optional(value->second);
}

bool exceeds(const Budget& budget, uint64_t value, std::optional<uint64_t> before) {
  if (budget.kind == Budget::Kind::Absolute) return value > budget.amount;
  if (!before || value <= *before) return false;
  if (budget.kind == Budget::Kind::Growth) return value - *before > budget.amount;
  return 100.0 * (value - *before) > 1.0 * budget.amount * *before;
}

}  // namespace

Budget parseBudget(std::string_view text) {
  auto fault = [&](const std::string& cause) {
    return usageError("--budget " + std::string(text) + ": " + cause);
  };
  std::string_view name = text.substr(0, text.find('='));
  const auto* metric =
      std::find_if(metrics.begin(), metrics.end(), [&](const Metric& m) { return name == m.name; });
  if (metric == metrics.end()) {
    std::vector<std::string> names;
    names.reserve(metrics.size());
    for (const Metric& known : metrics) names.emplace_back(known.name);
    throw fault("the metric must be one of " + join(names, ", "));
  }
  Budget budget{std::string(text), *metric, Budget::Kind::Absolute};
  std::string_view limit = text.substr(std::min(name.size() + 1, text.size()));
  if (limit.size() > 1 && limit.front() == '+') {
    bool isPercent = limit.back() == '%';
    budget.kind = isPercent ? Budget::Kind::PercentGrowth : Budget::Kind::Growth;
    limit = limit.substr(1, limit.size() - (isPercent ? 2 : 1));
  }
  const char* end = limit.data() + limit.size();
  if (auto [stop, error] = std::from_chars(limit.data(), end, budget.amount);
      stop != end || error != std::errc())
    throw fault(
        "the limit must be a whole number, such as 64, or a growth over the baseline, such as +8 or +5%");
  return budget;
}

std::vector<std::string> baselineKey(const Check& check) {
  std::vector<std::string> key = check.files;
  key.insert(key.end(), {check.variant, check.target, check.profile});
  return key;
}

void enforce(const std::vector<Budget>& budgets, const Kernels* before, Result& result) {
  Kernels kernels = measure(result);
  for (const auto& entry : kernels) {
    const std::string& kernel = entry.first;
    for (const Budget& budget : budgets) {
      std::optional<uint64_t> value = valueOf(kernels, kernel, budget.metric);
      std::optional<uint64_t> old = before ? valueOf(*before, kernel, budget.metric) : std::nullopt;
      if (!value || !exceeds(budget, *value, old)) continue;
      std::string message =
          "kernel '" + kernel + "' has " + std::to_string(*value) + " " + budget.metric.unit;
      if (old) message += " (" + std::to_string(*old) + " in the baseline)";
      result.diagnostics.push_back({Severity::Error, result.kernelLocations[kernel],
                                    message + ", over the budget " + budget.text,
                                    std::string("budget-") + budget.metric.name});
      result.status = std::max(result.status, Status::BadInput);
    }
  }
}

std::vector<Change> compare(const Kernels& before, const Kernels& after, size_t check) {
  std::set<std::string> names;
  for (const Kernels* kernels : {&before, &after})
    for (const auto& entry : *kernels) names.insert(entry.first);
  std::vector<Change> changes;
  for (const std::string& kernel : names)
    for (const Metric& metric : metrics) {
      Change change{check, kernel, metric.name, valueOf(before, kernel, metric),
                    valueOf(after, kernel, metric)};
      if (change.before != change.after) changes.push_back(std::move(change));
    }
  return changes;
}

}  // namespace oclc::report
