#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace oclc::bundle {

inline constexpr size_t maxAlike = 64;

/// One content and the one that it is compressed against, by their places.
struct BaseChoice {
  size_t content;
  std::optional<size_t> base;
};

/// Chooses for each of at most maxAlike contents, so that they are small together and each keeps within
/// format::maxChainFactor. A base comes before those that use it.
std::vector<BaseChoice> chooseBases(const std::vector<std::string_view>& contents);

}  // namespace oclc::bundle
