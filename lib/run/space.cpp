#include "run/space.hpp"

#include <algorithm>
#include <random>

#include "base/failure.hpp"
#include "bundle/build_options.hpp"
#include "bundle/variants.hpp"

namespace oclc::run {

VariantSpace::VariantSpace(const std::vector<bundle::VariantAxis>& axes,
                           const std::vector<std::string>& conditions, const Macros& fixed) {
  uint64_t count = 1;
  for (const bundle::VariantAxis& axis : axes) {
    count *= choices_.emplace_back(bundle::choicesOf(axis)).size();
    if (count > mostCombinations)
      throw usageError("the variants make more than " + std::to_string(mostCombinations) + " combinations");
  }
  Macros macros = fixed;
  macros.resize(fixed.size() + axes.size());
  auto holds = [&](const std::string& condition) {
    try {
      return evaluate(condition, macros) != 0;
    } catch (const Failure& failure) {
      throw usageError("in --where '" + condition + "'" +
                       (macros.empty() ? "" : " with " + bundle::describe(macros)) + ": " + failure.what());
    }
  };
  for (uint32_t number = 0; number < count; ++number) {
    if (!conditions.empty()) spell(number, macros);
    if (std::all_of(conditions.begin(), conditions.end(), holds)) numbers_.push_back(number);
  }
  if (numbers_.empty())
    throw usageError("--where leaves none of the " + std::to_string(count) + " combinations");
}

void VariantSpace::spell(uint32_t number, Macros& macros) const {
  auto macro = macros.rbegin();
  for (auto axis = choices_.rbegin(); axis != choices_.rend(); ++axis) {
    *macro++ = (*axis)[number % axis->size()];
    number /= axis->size();
  }
}

Variant VariantSpace::operator[](size_t index) const {
  Variant variant(choices_.size());
  spell(numbers_[index], variant);
  return variant;
}

void VariantSpace::shuffle(uint64_t seed) {
  // The standard fixes this engine's numbers, but not what std::shuffle makes of them.
  std::mt19937_64 engine(seed);
  for (size_t index = 1; index < numbers_.size(); ++index)
    std::swap(numbers_[index], numbers_[index + engine() % (numbers_.size() - index)]);
}

}  // namespace oclc::run
