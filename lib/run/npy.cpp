#include "run/npy.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/MathExtras.h>
#include <llvm/Support/Regex.h>

#include <algorithm>

#include "base/failure.hpp"

namespace oclc::run {
namespace {

using llvm::StringRef;

constexpr llvm::StringLiteral magic("\x93NUMPY");
constexpr size_t headerAlignment = 64;

struct Dtype {
  llvm::StringLiteral code;
  const char* scalar;
};

// The first of each scalar is the one that is written.
constexpr Dtype dtypes[] = {{"i1", "char"},  {"u1", "uchar"},  {"i2", "short"},  {"u2", "ushort"},
                            {"i4", "int"},   {"u4", "uint"},   {"i8", "long"},   {"u8", "ulong"},
                            {"f2", "half"},  {"f4", "float"},  {"f8", "double"}, {"b1", "uchar"},
                            {"c8", "float"}, {"c16", "double"}};

/// The header is a dictionary in Python's syntax.
StringRef entryOf(StringRef header, const std::string& key, const std::string& value) {
  llvm::SmallVector<StringRef> groups;
  if (!llvm::Regex("['\"]" + key + "['\"] *: *" + value).match(header, &groups))
    throw usageError(
        key == "descr" && header.contains('[')
            ? "it is an array of records; save its bytes with tofile(), and name that file without npy:"
            : "its header has no valid '" + key + "'");
  return groups[1];
}

/// Leaves the data in `file`.
StringRef takeHeader(StringRef& file) {
  if (!file.consume_front(magic))
    throw usageError(file.take_front(2) == "PK" ? "it is an archive of arrays; write one with numpy.save()"
                                                : "it does not start as a .npy file does");
  if (!file.empty() && (file.front() < 1 || file.front() > 3))
    throw usageError("its version is " + std::to_string(file.front()) + ", and oclc reads 1 to 3");
  size_t start = file.take_front() == "\1" ? 4 : 6;
  size_t length = 0;
  for (size_t i = std::min(start, file.size()); i-- > 2;)
    length = length << 8 | static_cast<unsigned char>(file[i]);
  if (file.size() < start + length) throw usageError("it ends inside its header");
  StringRef header = file.substr(start, length);
  file = file.substr(start + length);
  return header;
}

/// In Fortran's order the first index varies fastest.
std::string inOrderOfC(StringRef data, const Size& shape, size_t itemBytes) {
  std::string ordered(data.size(), '\0');
  for (size_t from = 0; from < data.size() / itemBytes; ++from) {
    size_t rest = from;
    size_t to = 0;
    for (size_t length : shape) {
      to = to * length + rest % length;
      rest /= length;
    }
    std::copy_n(data.data() + from * itemBytes, itemBytes, ordered.data() + to * itemBytes);
  }
  return ordered;
}

}  // namespace

Value readNpy(std::string_view file) {
  StringRef data = file;
  StringRef header = takeHeader(data);
  StringRef descriptor = entryOf(header, "descr", "['\"]([^'\"]*)['\"]");
  const Dtype* dtype =
      llvm::find_if(dtypes, [&](const Dtype& known) { return known.code == descriptor.ltrim("<>|="); });
  if (dtype == std::end(dtypes))
    throw usageError("its type '" + descriptor.str() + "' is none of OpenCL's numbers");
  Value array{"", ElementType(dtype->scalar), device::Binding::Buffer};
  bool isComplex = dtype->code.front() == 'c';
  size_t itemBytes = array.type.size() * (isComplex ? 2 : 1);

  Size shape;
  size_t bytes = itemBytes;
  for (StringRef length : llvm::split(entryOf(header, "shape", "\\(([0-9L, ]*)\\)"), ',')) {
    if (length.trim().empty()) continue;
    if (length.trim(" L").getAsInteger(10, shape.emplace_back()))
      throw usageError("its header has no valid 'shape'");
    bytes = llvm::SaturatingMultiply(bytes, shape.back());
  }
  if (bytes != data.size())
    throw usageError("its shape needs " + std::to_string(bytes) + " bytes, and it has " +
                     std::to_string(data.size()));

  bool isFortran = entryOf(header, "fortran_order", "(True|False)") == "True";
  array.bytes = isFortran ? inOrderOfC(data, shape, itemBytes) : data.str();
  for (size_t at = 0; descriptor.front() == '>' && at < bytes; at += array.type.size())
    std::reverse(&array.bytes[at], &array.bytes[at] + array.type.size());
  if (isComplex) shape.push_back(2);
  array.extent.assign(shape.rbegin(), shape.rend());
  return array;
}

std::string writeNpy(const Value& value) {
  const ElementType scalar = value.type.scalar();
  Size extent = value.extent.empty() ? Size{value.countElements()} : value.extent;
  if (value.type.lanes() > 1) extent.insert(extent.begin(), value.type.lanes());
  std::string shape;
  for (size_t length : llvm::reverse(extent)) shape += std::to_string(length) + ", ";

  StringRef code =
      llvm::find_if(dtypes, [&](const Dtype& known) { return scalar.name() == known.scalar; })->code;
  std::string header = "{'descr': '<" + code.str() + "', 'fortran_order': False, 'shape': (" + shape + ")}";
  constexpr size_t headerStart = magic.size() + 4;
  header.resize(llvm::alignTo(headerStart + header.size() + 1, headerAlignment) - headerStart - 1, ' ');
  header += '\n';

  std::string file = magic.str() + '\1' + '\0' + static_cast<char>(header.size()) +
                     static_cast<char>(header.size() >> 8) + header;
  // A vector of three has a fourth lane in memory.
  for (size_t at = 0; at < value.bytes.size(); at += value.type.size())
    file.append(value.bytes, at, value.type.lanes() * scalar.size());
  return file;
}

}  // namespace oclc::run
