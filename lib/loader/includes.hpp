#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace oclc::loader {

/// Whether a compiler may read other files for this text. It errs towards yes.
bool mayReadFiles(std::string_view source);

bool mayReadFiles(const std::vector<std::string>& options);

}  // namespace oclc::loader
