#include "targets/native/mangling.hpp"

#include <llvm/ADT/StringExtras.h>

#include <vector>

// The Itanium ABI writes a type that it has met before as S_, S0_ and so on. Changing an address space
// changes which types are equal, so a name is read in full and then written again.
namespace oclc::targets::native {
namespace {

using llvm::StringRef;

/// A type, from the outside in: {"P", "U3AS1K", "Dv4_", "f"}.
using Type = std::vector<std::string>;

/// A simple type, such as "f" or "Dh", is never abbreviated.
bool isSimple(const Type& type) { return type.size() == 1 && !llvm::isDigit(type.front().front()); }

class Reader {
 public:
  Reader(StringRef text, const std::function<MangledSpace(MangledSpace)>& mapSpace)
      : rest_(text), mapSpace_(mapSpace) {}

  bool done() const { return rest_.empty(); }

  /// A length and that many characters. Empty where the text is otherwise, here and below.
  std::string name() {
    StringRef start = rest_;
    size_t length = 0;
    if (rest_.consumeInteger(10, length) || length > rest_.size()) return "";
    rest_ = rest_.drop_front(length);
    return start.drop_back(rest_.size()).str();
  }

  Type type() {
    StringRef start = rest_;
    unsigned lanes = 0;
    if (rest_.consume_front("S")) return abbreviated();
    if (rest_.consume_front("P")) return wrapped("P", pointee());
    if (rest_.consume_front("U7_Atomic")) return wrapped("U7_Atomic", type());
    if (rest_.consume_front("Dv") && !rest_.consumeInteger(10, lanes) && rest_.consume_front("_"))
      return wrapped("Dv" + std::to_string(lanes) + "_", type());
    rest_ = start;
    if (rest_.consume_front("Dh")) return {"Dh"};
    if (rest_.empty() || std::isupper(static_cast<unsigned char>(rest_.front()))) return {};
    if (!llvm::isDigit(rest_.front())) {
      rest_ = rest_.drop_front();
      return {start.take_front().str()};
    }
    std::string named = name();
    return named.empty() ? Type() : seen_.emplace_back(Type{named});
  }

 private:
  Type wrapped(std::string layer, Type inner) {
    if (inner.empty()) return {};
    inner.insert(inner.begin(), std::move(layer));
    return seen_.emplace_back(std::move(inner));
  }

  Type abbreviated() {
    auto [digits, after] = rest_.split('_');
    size_t index = 0;
    if (!digits.empty() && (digits.getAsInteger(36, index) || ++index == 0)) return {};
    rest_ = after;
    return index < seen_.size() ? seen_[index] : Type();
  }

  Type pointee() {
    MangledSpace space;
    if (rest_.size() > 4 && rest_.consume_front("U3AS")) {
      space = rest_.front() - '0';
      rest_ = rest_.drop_front();
    }
    StringRef qualifiers = rest_.take_while([](char c) { return StringRef("rVK").contains(c); });
    rest_ = rest_.drop_front(qualifiers.size());
    MangledSpace mapped = mapSpace_(space);
    std::string layer = (mapped ? "U3AS" + std::to_string(*mapped) : "") + qualifiers.str();
    Type inner = type();
    if (inner.empty()) return {};
    // Clang counts an address space as a qualifier even where it writes none.
    inner.insert(inner.begin(), layer);
    if (space || !qualifiers.empty()) seen_.push_back(inner);
    return inner;
  }

  StringRef rest_;
  const std::function<MangledSpace(MangledSpace)>& mapSpace_;
  std::vector<Type> seen_;
};

std::string write(const Type& type, std::vector<Type>& seen) {
  if (isSimple(type)) return type.front();
  if (auto earlier = llvm::find(seen, type); earlier != seen.end()) {
    llvm::SmallString<4> digits;
    if (earlier != seen.begin()) llvm::APInt(32, earlier - seen.begin() - 1).toStringUnsigned(digits, 36);
    return "S" + digits.str().str() + "_";
  }
  std::string text = type.front() + (type.size() > 1 ? write({type.begin() + 1, type.end()}, seen) : "");
  seen.push_back(type);
  return text;
}

}  // namespace

std::string remangle(std::string_view name, const std::function<MangledSpace(MangledSpace)>& mapSpace) {
  StringRef text = name;
  if (!text.consume_front("_Z")) return std::string(name);
  Reader reader(text, mapSpace);
  std::string function = reader.name();
  std::string parameters;
  for (std::vector<Type> seen; !reader.done();) {
    Type type = reader.type();
    if (function.empty() || type.empty()) return std::string(name);
    parameters += write(type, seen);
  }
  return function.empty() ? std::string(name) : "_Z" + function + parameters;
}

}  // namespace oclc::targets::native
