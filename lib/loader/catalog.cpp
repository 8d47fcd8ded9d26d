#include "loader/catalog.hpp"

#include <cerrno>
#include <memory>
#include <system_error>

#include "bundle/checksum.hpp"
#include "bundle/format.hpp"
#include "bundle/text.hpp"
#include "loader/platform.hpp"
#include "loader/spirv.hpp"

namespace oclc::loader {
namespace {

using bundle::Artifact;
using bundle::ArtifactKind;
using bundle::startsWith;
using bundle::format::readLittleEndian;

Artifact describeElf64(std::string_view bytes) {
  constexpr size_t headerSize = 64;
  if (bytes.size() < headerSize) throw bundle::ReadError("the binary is cut short");
  auto sections = readLittleEndian<uint64_t>(&bytes[0x28]);
  uint64_t tableSize =
      uint64_t{readLittleEndian<uint16_t>(&bytes[0x3a])} * readLittleEndian<uint16_t>(&bytes[0x3c]);
  if (sections > bytes.size() || tableSize > bytes.size() - sections)
    throw bundle::ReadError("the binary is cut short");
  switch (readLittleEndian<uint16_t>(&bytes[0x12])) {
    case 190: return {ArtifactKind::Cubin, "cubin"};
    case 205: return {ArtifactKind::IntelZebin, "intel"};
    case 224: return {ArtifactKind::AmdCodeObject, "amd"};
    default: return {ArtifactKind::DeviceBinary, "device"};
  }
}

/// The architecture of PTX, whose first statement is .version. Empty for other text.
std::string ptxArchitecture(std::string_view text) {
  for (size_t start = 0; (start = text.find_first_not_of(" \t\r\n", start)) != text.npos;
       start = text.find('\n', start)) {
    if (startsWith(text.substr(start), "//")) continue;
    size_t target = startsWith(text.substr(start), ".version") ? text.find("sm_", start) : text.npos;
    if (target == text.npos) break;
    return std::string(text.substr(target, text.find_first_of(", \t\r\n", target) - target));
  }
  return "";
}

}  // namespace

Catalog Catalog::ofBundle(std::string_view bytes) {
  Catalog catalog;
  catalog.reader_.emplace(bytes);
  return catalog;
}

Catalog Catalog::ofBare(const Artifact& artifact, std::string_view bytes) {
  Catalog catalog;
  catalog.bareArtifacts_.push_back(
      {artifact, 0, {0, bytes.size(), bundle::checksum(bytes), 0, bytes.size()}});
  catalog.bareCode_ = bytes;
  return catalog;
}

Catalog Catalog::ofSource(std::string_view text) {
  if (startsWith(text, "\xef\xbb\xbf"))
    text.remove_prefix(3);  // After the defines it would be a stray character.
  while (!text.empty() && text.back() == '\0') text.remove_suffix(1);
  return ofBare({ArtifactKind::Source, "source"}, text);
}

Catalog Catalog::ofFile(std::string_view bytes) {
  if (bytes.empty()) throw bundle::ReadError("the file is empty");
  if (startsWith(bytes, bundle::format::magic.substr(0, 4))) return ofBundle(bytes);
  if (startsWith(bytes, "\xff\xfe") || startsWith(bytes, "\xfe\xff"))
    throw bundle::ReadError("the file is UTF-16; save it as UTF-8");
  if (isSpirv(bytes)) {
    SpirvModule module(bytes);
    return ofBare({ArtifactKind::Spirv, "spirv", "", module.addressBits(), module.version()}, bytes);
  }
  if (startsWith(bytes, "\177ELF\2\1")) return ofBare(describeElf64(bytes), bytes);
  if (std::string architecture = ptxArchitecture(bytes); !architecture.empty())
    return ofBare({ArtifactKind::Ptx, "ptx:" + architecture, architecture}, bytes);
  if (bytes.find('\0') < bytes.find_last_not_of('\0'))
    return ofBare({ArtifactKind::DeviceBinary, "device"}, bytes);
  return ofSource(bytes);
}

std::string readFile(const std::string& path) {
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(openForReading(path), std::fclose);
  std::string bytes;
  constexpr size_t step = 1 << 16;
  for (size_t count = step; file && count == step;) {
    size_t size = bytes.size();
    if (size >= maxFileSize) throw bundle::ReadError("the file has 2 GiB or more");
    bytes.resize(size + step);
    count = std::fread(&bytes[size], 1, step, file.get());
    bytes.resize(size + count);
  }
  if (!file || std::ferror(file.get()))
    throw bundle::ReadError("cannot read it: " + std::generic_category().message(errno));
  return bytes;
}

}  // namespace oclc::loader
