#include "run/sizes.hpp"

#include <numeric>

#include "base/failure.hpp"

namespace oclc::run {

Size parseSize(std::string_view text, const Macros& macros) {
  constexpr size_t largestProduct = size_t(1) << 48;
  Size size;
  for (int64_t length : evaluateLengths(text, macros)) {
    if (length < 1) throw usageError("it has a length of " + std::to_string(length));
    if (static_cast<size_t>(length) > largestProduct / product(size)) throw usageError("it is too large");
    size.push_back(length);
  }
  if (size.size() > 3) throw usageError("it has more than three dimensions");
  return size;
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
