#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace oclc::run {

/// One to three dimensions. With none, a local size is left to the driver.
using Size = std::vector<size_t>;

/// Reads "1024", "64x64" or "8x8x8". Returns nothing for a zero, or a product beyond 2^48.
std::optional<Size> parseSize(std::string_view text);

/// "auto" for no dimensions.
std::string sizeText(const Size& size);

size_t product(const Size& size);

}  // namespace oclc::run
