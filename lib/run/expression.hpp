#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "bundle/artifact.hpp"

// Integer expressions of macros, with the operators of #if and decimal or hexadecimal numbers. A macro that
// is undefined counts as 0. Whatever is wrong with an expression throws a usage error that names only the
// cause.
namespace oclc::run {

/// The last of a name holds. Any other name is a mistake.
using Macros = std::vector<bundle::Define>;

int64_t evaluate(std::string_view text, const Macros& macros);

/// Expressions with an x between them, and so without hexadecimal numbers: "1024/TILEx64".
std::vector<int64_t> evaluateLengths(std::string_view text, const Macros& macros);

}  // namespace oclc::run
