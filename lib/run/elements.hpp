#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "bundle/reflection.hpp"

namespace oclc::run {

/// The type of a value, or of the elements of a buffer or an image. A number is one lane of one element.
/// Numbers travel as long double, which holds every 64-bit integer.
class ElementType {
 public:
  explicit ElementType(const bundle::Argument& argument);
  /// A name that is no scalar or vector gives `bytes` bytes.
  explicit ElementType(std::string_view name, size_t bytes = 1);

  /// That of one number.
  ElementType scalar() const;

  const std::string& name() const { return name_; }
  /// False for structures and void, whose numbers are their bytes.
  bool isNumeric() const { return kind_ != Kind::Bytes; }
  bool isFloating() const { return kind_ == Kind::Floating; }
  size_t lanes() const { return lanes_; }
  size_t size() const { return width_ * storedLanes(); }
  size_t countNumbers(std::string_view bytes) const { return bytes.size() / size() * lanes_; }

  /// Returns nothing for text that is no number of this type.
  std::optional<long double> parse(std::string_view text) const;
  /// Whether the number is in the type's range. A floating type may round it.
  bool holds(long double number) const;
  /// Integers wrap around.
  void store(std::string& bytes, size_t index, long double number) const;
  long double load(std::string_view bytes, size_t index) const;
  /// The shortest text that reads back as the same number.
  std::string format(long double number) const;
  /// "3", or "(1, 2)" for a vector.
  std::string formatElement(std::string_view bytes, size_t element) const;

 private:
  enum class Kind { Signed, Unsigned, Floating, Bytes };

  size_t storedLanes() const { return isNumeric() && lanes_ == 3 ? 4 : lanes_; }
  size_t offsetOf(size_t index) const { return index / lanes_ * size() + index % lanes_ * width_; }

  std::string name_;
  Kind kind_ = Kind::Bytes;
  size_t width_ = 1;
  size_t lanes_ = 1;
};

}  // namespace oclc::run
