#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace oclc::loader {

/// Joins each line that ends in a backslash to the next, as a compiler does before it looks for words.
std::string withoutLineSplices(std::string_view source);

/// Whether a compiler may read other files for this text. It errs towards yes.
bool mayReadFiles(std::string_view source);

bool mayReadFiles(const std::vector<std::string>& options);

}  // namespace oclc::loader
