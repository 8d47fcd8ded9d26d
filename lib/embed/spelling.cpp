#include "embed/spelling.hpp"

#include "bundle/text.hpp"

namespace oclc::embed {
namespace {

constexpr std::string_view reservedWords =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t"
    " class co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue"
    " decltype default delete do double dynamic_cast else enum explicit export extern false float for friend"
    " goto if inline int long mutable namespace new noexcept not not_eq nullptr operator or or_eq private"
    " protected public register reinterpret_cast requires restrict return short signed sizeof static"
    " static_assert static_cast struct switch template this thread_local throw true try typedef typeid"
    " typename typeof union unsigned using virtual void volatile wchar_t while xor xor_eq"
    // Macros of the standard library and of common systems.
    " EOF NULL alloca assert errno far i386 interface linux max min near offsetof small stderr stdin stdout "
    "unix"
    // A class with the name of a member that it inherits would hide it.
    " TypedKernel get release set ";

bool isPrintable(char c) { return c >= ' ' && c <= '~'; }

}  // namespace

std::string identifier(std::string_view text) {
  std::string name(text);
  std::replace_if(
      name.begin(), name.end(), [](char c) { return !bundle::isIdentifierCharacter(c); }, '_');
  return bundle::isIdentifier(name) ? name : "_" + name;
}

std::string withBytesSpelled(std::string_view text) {
  std::string spelled;
  for (unsigned char byte : text) spelled += byte < 0x80 ? std::string(1, byte) : "x" + bundle::hex(byte);
  return spelled;
}

bool isReserved(std::string_view name) {
  return reservedWords.find(" " + std::string(name) + " ") != std::string_view::npos;
}

std::string claimName(std::string_view text, std::set<std::string>& taken) {
  std::string name = identifier(text);
  while (isReserved(name) || !taken.insert(name).second) name += '_';
  return name;
}

std::string literal(std::string_view text) {
  std::string result = "\"";
  for (char c : text) {
    auto byte = static_cast<unsigned char>(c);
    if (c == '"' || c == '\\')
      result += {'\\', c};
    else if (isPrintable(c) && c != '?')  // Two question marks may start a trigraph.
      result += c;
    else
      result += {'\\', static_cast<char>('0' + (byte >> 6)), static_cast<char>('0' + (byte >> 3 & 7)),
                 static_cast<char>('0' + (byte & 7))};
  }
  return result + '"';
}

std::string commentText(std::string_view text) {
  std::string result(text);
  std::replace_if(
      result.begin(), result.end(), [](char c) { return !isPrintable(c) || c == '\\' || c == '?'; }, '_');
  return result;
}

}  // namespace oclc::embed
