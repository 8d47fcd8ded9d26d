#include "run/sizes.hpp"

#include <llvm/ADT/StringExtras.h>

#include <numeric>

namespace oclc::run {

std::optional<Size> parseSize(std::string_view text) {
  constexpr size_t largestProduct = size_t(1) << 48;
  Size size;
  for (llvm::StringRef part : llvm::split(text, 'x')) {
    size_t length = 0;
    if (part.getAsInteger(10, length) || length == 0 || length > largestProduct / product(size))
      return std::nullopt;
    size.push_back(length);
  }
  return size.empty() || size.size() > 3 ? std::nullopt : std::optional(size);
}

std::string sizeText(const Size& size) {
  std::string text;
  for (size_t length : size) text += (text.empty() ? "" : "x") + std::to_string(length);
  return text.empty() ? "auto" : text;
}

size_t product(const Size& size) {
  return std::accumulate(size.begin(), size.end(), size_t(1), std::multiplies<>());
}

}  // namespace oclc::run
