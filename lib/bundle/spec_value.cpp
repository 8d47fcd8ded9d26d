#include "bundle/spec_value.hpp"

#include <charconv>
#include <cstring>
#include <locale>
#include <sstream>

#include "bundle/text.hpp"

namespace oclc::bundle {
namespace {

struct Integer {
  uint64_t magnitude = 0;
  bool negative = false;

  template <typename Real>
  Real as() const {
    return negative && magnitude != 0 ? -static_cast<Real>(magnitude) : static_cast<Real>(magnitude);
  }
};

std::optional<Integer> parseInteger(std::string_view text) {
  if (text == "true" || text == "false") return Integer{text == "true"};
  Integer integer{0, startsWith(text, "-")};
  text.remove_prefix(integer.negative);
  int base = startsWith(text, "0x") || startsWith(text, "0X") ? 16 : startsWith(text, "0") ? 8 : 10;
  text.remove_prefix(base == 16 ? 2 : 0);
  auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), integer.magnitude, base);
  if (error != std::errc()) return std::nullopt;
  std::string suffix(text.substr(end - text.data()));
  for (char& letter : suffix) letter |= 0x20;
  bool isUnsigned = suffix == "u" || suffix == "ul" || suffix == "lu";
  if (!isUnsigned && !suffix.empty() && suffix != "l") return std::nullopt;
  // What a minus makes of an unsigned literal depends on that literal's width.
  if (integer.negative && (isUnsigned || integer.magnitude > (base == 10 ? INT64_MAX : INT32_MAX)))
    return std::nullopt;
  return integer;
}

template <typename Real>
std::optional<Real> parseReal(std::string_view text) {
  if (text.find_first_of(".eE") == text.npos || text.find_first_not_of("0123456789.eE+-") != text.npos)
    return std::nullopt;
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  Real real = 0;
  return stream >> real && stream.eof() ? std::optional(real) : std::nullopt;
}

template <typename Bits, typename Real>
std::optional<uint64_t> bitsOf(std::optional<Real> real) {
  Bits bits = 0;
  if (!real) return std::nullopt;
  std::memcpy(&bits, &*real, sizeof bits);
  return bits;
}

std::optional<float> floatValue(std::string_view text, bool isSingle) {
  std::optional<float> single = parseReal<float>(text);
  // A device with doubles rounds a literal without a suffix twice, and one without them once.
  if (single && !isSingle && static_cast<float>(parseReal<double>(text).value_or(0)) != *single)
    return std::nullopt;
  return single;
}

unsigned integerWidth(std::string_view type) {
  type.remove_prefix(startsWith(type, "u"));
  return type == "char" ? 8 : type == "short" ? 16 : type == "int" ? 32 : type == "long" ? 64 : 0;
}

}  // namespace

std::optional<uint64_t> specValue(std::string_view type, std::string_view text,
                                  const std::vector<std::string>& options) {
  if (std::optional<Integer> integer = parseInteger(text)) {
    if (type == "bool") return integer->magnitude != 0;
    if (type == "float") return bitsOf<uint32_t, float>(integer->as<float>());
    if (type == "double") return bitsOf<uint64_t, double>(integer->as<double>());
    unsigned width = integerWidth(type);
    if (width == 0) return std::nullopt;
    return (integer->negative ? 0 - integer->magnitude : integer->magnitude) & UINT64_MAX >> (64 - width);
  }
  bool hasSuffix = !text.empty() && (text.back() == 'f' || text.back() == 'F');
  text.remove_suffix(hasSuffix);
  bool isSingle = hasSuffix || contains(options, "-cl-single-precision-constant");
  if (type == "float") return bitsOf<uint32_t>(floatValue(text, isSingle));
  if (type != "double") return std::nullopt;
  return isSingle ? bitsOf<uint64_t, double>(parseReal<float>(text))
                  : bitsOf<uint64_t>(parseReal<double>(text));
}

}  // namespace oclc::bundle
