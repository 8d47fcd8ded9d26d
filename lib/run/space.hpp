#pragma once

#include <string>
#include <vector>

#include "run/expression.hpp"

namespace oclc::run {

using Variant = std::vector<bundle::Define>;

/// The combinations of the variant macros' values that meet every condition, in the order in which to try
/// them.
class VariantSpace {
 public:
  static constexpr uint64_t mostCombinations = 10000000;

  /// The conditions may name the `fixed` macros too. Throws a usage error where no combination is left.
  VariantSpace(const std::vector<bundle::VariantAxis>& axes, const std::vector<std::string>& conditions,
               const Macros& fixed);

  size_t size() const { return numbers_.size(); }
  Variant operator[](size_t index) const;

  /// Makes any beginning of the order a fair sample. The first stays, for the others are compared with it.
  void shuffle(uint64_t seed);

 private:
  /// Writes the combination over the last of the macros.
  void spell(uint32_t number, Macros& macros) const;

  std::vector<Variant> choices_;  ///< For each axis.
  std::vector<uint32_t> numbers_;
};

}  // namespace oclc::run
