#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace oclc::bundle {

/// The bits of ((type)(text)). Returns nothing unless the text is a literal to which every compiler gives
/// the same value. `options` are the program's: -cl-single-precision-constant changes a literal.
std::optional<uint64_t> specValue(std::string_view type, std::string_view text,
                                  const std::vector<std::string>& options);

}  // namespace oclc::bundle
