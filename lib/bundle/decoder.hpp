#pragma once

#include <limits>
#include <type_traits>

#include "bundle/format.hpp"

namespace oclc::bundle {

[[noreturn]] inline void damaged(const std::string& cause) {
  throw ReadError("the bundle is damaged: " + cause);
}

/// Steps through a record's fields, and stores each in the member that has its number.
class Decoder {
 public:
  template <typename Record>
  static void decode(std::string_view bytes, Record& record) {
    for (Decoder decoder(bytes); decoder.next();) format::Fields<Record>::visit(decoder, record);
  }

  template <typename Member>
  void operator()(uint64_t number, Member& member) {
    if (number == tag_ >> 3) store(member);
  }

 private:
  explicit Decoder(std::string_view bytes) : rest_(bytes) {}

  uint64_t varint() {
    uint64_t number = 0;
    for (unsigned shift = 0; shift < 64 && !rest_.empty(); shift += 7) {
      auto byte = static_cast<unsigned char>(rest_.front());
      rest_.remove_prefix(1);
      number |= uint64_t{byte & 0x7fU} << shift;
      if (byte < 0x80) return number;
    }
    damaged("a number does not end");
  }

  bool next() {
    if (rest_.empty()) return false;
    tag_ = varint();
    number_ = varint();
    if ((tag_ & 7) == format::number) return true;
    if (number_ > rest_.size()) damaged("a field is longer than its record");
    content_ = rest_.substr(0, number_);
    rest_.remove_prefix(number_);
    return true;
  }

  uint64_t number(uint64_t most) const {
    if ((tag_ & 7) != format::number || number_ > most) damaged("a field holds no number of its range");
    return number_;
  }

  std::string_view content() const {
    if ((tag_ & 7) != format::sized) damaged("a field has the wrong type");
    return content_;
  }

  void store(std::string& text) { text = content(); }

  template <typename Element>
  void store(std::optional<Element>& optional) {
    store(optional.emplace());
  }

  template <typename Element>
  void store(std::vector<Element>& list) {
    store(list.emplace_back());
  }

  template <typename Value>
  void store(Value& value) {
    if constexpr (std::is_enum_v<Value>)
      value = static_cast<Value>(number(std::numeric_limits<std::underlying_type_t<Value>>::max()));
    else if constexpr (std::is_integral_v<Value>)
      value = static_cast<Value>(number(std::numeric_limits<Value>::max()));
    else
      decode(content(), value);
  }

  std::string_view rest_;
  std::string_view content_;
  uint64_t tag_ = 0;
  uint64_t number_ = 0;
};

}  // namespace oclc::bundle
