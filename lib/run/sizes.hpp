#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "run/expression.hpp"

namespace oclc::run {

/// One to three dimensions. With none, a local size is left to the driver.
using Size = std::vector<size_t>;

/// Reads "1024", "64x64" or "N/TILEx8x8". Throws a usage error that names only the cause, also for a length
/// below 1 or a product beyond 2^48.
Size parseSize(std::string_view text, const Macros& macros);

/// "auto" for no dimensions.
std::string sizeText(const Size& size);

size_t product(const Size& size);

}  // namespace oclc::run
