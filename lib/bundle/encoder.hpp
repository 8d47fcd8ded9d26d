#pragma once

#include <type_traits>

#include "bundle/format.hpp"

namespace oclc::bundle {

/// Writes a record's fields, in the order of their numbers.
class Encoder {
 public:
  template <typename Record>
  static std::string encode(const Record& record) {
    Encoder encoder;
    format::Fields<Record>::visit(encoder, record);
    return std::move(encoder.bytes_);
  }

  void operator()(uint64_t number, const std::string& text) {
    if (!text.empty()) put(number, text);
  }

  void operator()(uint64_t number, const Settings& settings) {
    if (!settings.defines.empty() || !settings.options.empty()) put(number, settings);
  }

  template <typename Element>
  void operator()(uint64_t number, const std::optional<Element>& optional) {
    if (optional) put(number, *optional);
  }

  template <typename Element>
  void operator()(uint64_t number, const std::vector<Element>& list) {
    for (const Element& element : list) put(number, element);
  }

  template <typename Value>
  void operator()(uint64_t number, const Value& value) {
    put(number, value);
  }

 private:
  void varint(uint64_t number) {
    for (; number >= 0x80; number >>= 7) bytes_ += static_cast<char>(number | 0x80);
    bytes_ += static_cast<char>(number);
  }

  void put(uint64_t number, const std::string& content) {
    varint(number << 3 | format::sized);
    varint(content.size());
    bytes_ += content;
  }

  template <typename Value>
  void put(uint64_t number, const Value& value) {
    if constexpr (std::is_class_v<Value>) {
      put(number, encode(value));
    } else {
      varint(number << 3 | format::number);
      varint(static_cast<uint64_t>(value));
    }
  }

  std::string bytes_;
};

}  // namespace oclc::bundle
