#pragma once

#include <optional>
#include <string>

#include "run/value.hpp"

namespace oclc::run {

/// How an output differs from the reference, if it does: "2 of 8 numbers; element 0 has 28 in place of 6".
/// They are compared as numbers, whatever their types. The tolerance is relative, and only for floating
/// types.
std::optional<std::string> difference(const Value& output, const Value& reference, double tolerance);

/// One --expect.
struct Expectation {
  std::string output;
  std::string path;
  std::string bytes;  ///< Of a plain file, which has the output's type.
  std::optional<Value>
      array;  ///< Of NumPy's, which has its own. An output that is not numbers is read as that type.
};

std::optional<std::string> difference(const Value& output, const Expectation& expected, double tolerance);

}  // namespace oclc::run
