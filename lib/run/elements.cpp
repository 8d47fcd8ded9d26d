#include "run/elements.hpp"

#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/StringExtras.h>

#include <charconv>
#include <cmath>
#include <cstring>

namespace oclc::run {
namespace {

template <typename To, typename From>
To sameBits(From from) {
  To to{};
  std::memcpy(&to, &from, std::min(sizeof to, sizeof from));
  return to;
}

llvm::APFloat converted(llvm::APFloat number, const llvm::fltSemantics& semantics) {
  bool inexact = false;
  number.convert(semantics, llvm::APFloat::rmNearestTiesToEven, &inexact);
  return number;
}

uint64_t floatingBits(double number, size_t width) {
  if (width == sizeof(double)) return sameBits<uint64_t>(number);
  if (width == sizeof(float)) return sameBits<uint64_t>(static_cast<float>(number));
  return converted(llvm::APFloat(number), llvm::APFloat::IEEEhalf()).bitcastToAPInt().getZExtValue();
}

double floatingValue(uint64_t bits, size_t width) {
  if (width == sizeof(double)) return sameBits<double>(bits);
  if (width == sizeof(float)) return sameBits<float>(bits);
  return converted({llvm::APFloat::IEEEhalf(), llvm::APInt(16, bits)}, llvm::APFloat::IEEEdouble())
      .convertToDouble();
}

template <typename Number>
std::string shortest(Number number) {
  std::array<char, 32> text{};
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number).ptr};
}

}  // namespace

ElementType::ElementType(const bundle::Argument& argument)
    : ElementType(argument.kind == bundle::ArgumentKind::Image ? "float4" : argument.baseType,
                  argument.size) {}

ElementType ElementType::scalar() const {
  llvm::StringRef type = name_;
  type.consume_front("atomic_");
  return ElementType(isNumeric() ? type.take_until(llvm::isDigit) : "uchar");
}

ElementType::ElementType(std::string_view name, size_t bytes) {
  static constexpr struct {
    const char* name;
    Kind kind;
    size_t width;
  } scalars[] = {{"char", Kind::Signed, 1},     {"uchar", Kind::Unsigned, 1}, {"short", Kind::Signed, 2},
                 {"ushort", Kind::Unsigned, 2}, {"int", Kind::Signed, 4},     {"uint", Kind::Unsigned, 4},
                 {"long", Kind::Signed, 8},     {"ulong", Kind::Unsigned, 8}, {"half", Kind::Floating, 2},
                 {"float", Kind::Floating, 4},  {"double", Kind::Floating, 8}};
  llvm::StringRef type = name;
  type.consume_back("*");
  name_ = type;
  type.consume_front("atomic_");
  llvm::StringRef scalar = type.take_until(llvm::isDigit);
  size_t lanes = 1;
  bool wellFormed = scalar == type || (llvm::to_integer(type.substr(scalar.size()), lanes, 10) &&
                                       llvm::is_contained(std::array<size_t, 5>{2, 3, 4, 8, 16}, lanes));
  lanes_ = std::max<size_t>(bytes, 1);
  for (const auto& known : scalars)
    if (wellFormed && scalar == known.name)
      std::tie(kind_, width_, lanes_) = std::tie(known.kind, known.width, lanes);
}

std::optional<long double> ElementType::parse(std::string_view word) const {
  llvm::StringRef text = word;
  if (isFloating()) {
    double number = 0;
    auto reads = [&](llvm::StringRef digits) { return !digits.empty() && llvm::to_float(digits, number); };
    bool isNumber = reads(text) || (text.consume_back("f") && reads(text));
    return isNumber && holds(number) ? std::optional<long double>(number) : std::nullopt;
  }
  bool negative = text.consume_front("-");
  uint64_t magnitude = 0;
  unsigned radix = text.consume_front_insensitive("0x") ? 16 : 10;
  if (text.getAsInteger(radix, magnitude)) return std::nullopt;
  long double number = negative ? -static_cast<long double>(magnitude) : magnitude;
  return holds(number) ? std::optional(number) : std::nullopt;
}

bool ElementType::holds(long double number) const {
  if (isFloating())
    return !std::isfinite(number) ||
           std::isfinite(floatingValue(floatingBits(static_cast<double>(number), width_), width_));
  long double range = std::ldexp(1.0L, static_cast<int>(width_) * 8);
  long double lowest = kind_ == Kind::Signed ? -range / 2 : 0;
  return number >= lowest && number < lowest + range && number == std::floor(number);
}

void ElementType::store(std::string& bytes, size_t index, long double number) const {
  uint64_t bits = isFloating() ? floatingBits(static_cast<double>(number), width_)
                  : number < 0 ? static_cast<uint64_t>(static_cast<int64_t>(number))
                               : static_cast<uint64_t>(number);
  std::memcpy(&bytes[offsetOf(index)], &bits, width_);
}

long double ElementType::load(std::string_view bytes, size_t index) const {
  uint64_t bits = 0;
  std::memcpy(&bits, &bytes[offsetOf(index)], width_);
  if (isFloating()) return floatingValue(bits, width_);
  if (kind_ == Kind::Signed) return llvm::SignExtend64(bits, width_ * 8);
  return bits;
}

std::string ElementType::format(long double number) const {
  if (!isNumeric())
    return llvm::toHex(std::string(1, static_cast<char>(static_cast<int>(number))), /*LowerCase=*/true);
  if (!isFloating())
    return number < 0 ? shortest(static_cast<int64_t>(number)) : shortest(static_cast<uint64_t>(number));
  return width_ == sizeof(double) ? shortest(static_cast<double>(number))
                                  : shortest(static_cast<float>(number));
}

std::string ElementType::formatElement(std::string_view bytes, size_t element) const {
  std::vector<std::string> parts;
  for (size_t lane = 0; lane < lanes_; ++lane) parts.push_back(format(load(bytes, element * lanes_ + lane)));
  if (!isNumeric() || lanes_ == 1) return llvm::join(parts, "");
  return "(" + llvm::join(parts, ", ") + ")";
}

}  // namespace oclc::run
