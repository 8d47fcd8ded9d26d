// An entry is: binary, NUL, kernel names, NUL, key, size of the binary (8 bytes), checksum of all that.
// Numbers are little-endian. The binary comes first so that it reaches the driver without a copy.

#include "loader/cache.hpp"

#include <atomic>
#include <chrono>
#include <limits>
#include <map>

#include "bundle/checksum.hpp"
#include "bundle/format.hpp"
#include "bundle/text.hpp"

namespace oclc::loader {
namespace {

constexpr std::string_view entrySuffix = ".oclc-program";
constexpr std::string_view temporarySuffix = ".oclc-partial";
constexpr size_t numberSize = sizeof(uint64_t);
constexpr double secondsUntilAbandoned = 3600;

std::string entryName(const std::string& key) {
  return bundle::hex(bundle::checksum(key)).append(entrySuffix);
}

std::string temporaryName() {
  static std::atomic<uint32_t> count;
  auto time = std::chrono::system_clock::now().time_since_epoch().count();  // Containers share process ids.
  return bundle::hex(processId()) + "-" + bundle::hex(count++) + "-" +
         bundle::hex(time).append(temporarySuffix);
}

/// Zero where the bytes are too few.
uint64_t takeLastNumber(std::string_view& bytes) {
  if (bytes.size() < numberSize) return 0;
  bytes.remove_suffix(numberSize);
  return bundle::format::readLittleEndian<uint64_t>(bytes.data() + bytes.size());
}

}  // namespace

std::optional<CachedBinary> Cache::find(const std::string& key) const {
  std::optional<Bytes> entry = folder_.read(entryName(key), limit_);
  if (!entry) return std::nullopt;
  std::string_view rest = entry->view;
  uint64_t checksum = takeLastNumber(rest);
  bool isWhole = bundle::checksum(rest) == checksum;
  uint64_t binarySize = takeLastNumber(rest);
  if (!isWhole || binarySize >= rest.size()) {
    forget(key);
    throw FolderError("the entry is damaged");
  }
  rest.remove_prefix(binarySize + 1);
  if (!bundle::endsWith(rest, '\0' + key)) return std::nullopt;
  std::string kernelNames(rest.substr(0, rest.find('\0')));
  entry->view = entry->view.substr(0, binarySize);
  return CachedBinary{std::move(kernelNames), std::move(*entry)};
}

void Cache::store(const std::string& key, const CachedBinary& binary) const {
  std::string entry = std::string(binary.bytes.view) + '\0' + binary.kernelNames + '\0' + key;
  bundle::format::appendLittleEndian<uint64_t>(entry, binary.bytes.view.size());
  bundle::format::appendLittleEndian(entry, bundle::checksum(entry));
  if (entry.size() > limit_) throw FolderError("the binary is larger than the cache's limit");
  folder_.replace(entryName(key), temporaryName(), entry);
  trim(entryName(key));
}

void Cache::forget(const std::string& key) const { folder_.remove(entryName(key)); }

void Cache::trim(const std::string& newest) const {
  std::vector<PrivateFolder::File> files = folder_.list();
  std::multimap<double, const PrivateFolder::File*> byAge;
  for (const PrivateFolder::File& file : files) {
    bool isTemporary = bundle::endsWith(file.name, temporarySuffix);
    if (isTemporary && file.secondsUnused > secondsUntilAbandoned)
      folder_.remove(file.name);
    else if (isTemporary || bundle::endsWith(file.name, entrySuffix))
      byAge.emplace(file.name == newest ? std::numeric_limits<double>::lowest() : file.secondsUnused, &file);
  }
  uint64_t total = 0;
  for (const auto& [age, file] : byAge) {
    total += file->size;
    if (total > limit_) folder_.remove(file->name);
  }
}

}  // namespace oclc::loader
