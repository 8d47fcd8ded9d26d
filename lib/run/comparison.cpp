#include "run/comparison.hpp"

#include <algorithm>
#include <cmath>

namespace oclc::run {
namespace {

struct Numbers {
  const ElementType& type;
  std::string_view bytes;
};

std::optional<std::string> compare(const Numbers& output, const Numbers& reference, double tolerance) {
  using std::to_string;
  size_t count = output.type.countNumbers(output.bytes);
  if (size_t wanted = reference.type.countNumbers(reference.bytes); count != wanted)
    return "it has " + to_string(count) + " numbers in place of " + to_string(wanted);
  if (output.type.name() == reference.type.name() && output.bytes == reference.bytes) return std::nullopt;
  if (!output.type.isFloating() && !reference.type.isFloating()) tolerance = 0;
  size_t differing = 0;
  std::string example;
  for (size_t i = 0; i < count; ++i) {
    long double got = output.type.load(output.bytes, i);
    long double expected = reference.type.load(reference.bytes, i);
    bool close = std::isfinite(got - expected) &&
                 std::abs(got - expected) <= tolerance * std::max(std::abs(got), std::abs(expected));
    if (close || got == expected || (std::isnan(got) && std::isnan(expected))) continue;
    if (differing++ == 0)
      example = "element " + to_string(i / output.type.lanes()) + " has " + output.type.format(got) +
                " in place of " + reference.type.format(expected);
  }
  if (differing == 0) return std::nullopt;
  return to_string(differing) + " of " + to_string(count) + " numbers; " + example;
}

}  // namespace

std::optional<std::string> difference(const Value& output, const Value& reference, double tolerance) {
  return compare({output.type, output.bytes}, {reference.type, reference.bytes}, tolerance);
}

std::optional<std::string> difference(const Value& output, const Expectation& expected, double tolerance) {
  const std::optional<Value>& array = expected.array;
  std::string_view bytes = array ? array->bytes : expected.bytes;
  if (output.type.isNumeric() && !output.type.isFloating()) tolerance = 0;
  if (array && output.type.isNumeric()) return difference(output, *array, tolerance);
  if (output.bytes.size() != bytes.size())
    return "it has " + std::to_string(output.bytes.size()) + " bytes in place of " +
           std::to_string(bytes.size()) +
           (!array && bytes.substr(0, 6) == "\x93NUMPY" ? "; for NumPy's array, write npy:" + expected.path
                                                        : "");
  const ElementType& type = array ? array->type : output.type;
  return compare({type, output.bytes}, {type, bytes}, tolerance);
}

}  // namespace oclc::run
