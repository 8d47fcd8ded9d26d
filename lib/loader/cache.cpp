// An entry is: checksum of the rest (8 bytes, little-endian), key, NUL, kernel names, NUL, binary.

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
constexpr size_t checksumSize = sizeof(uint64_t);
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

}  // namespace

std::optional<CachedBinary> Cache::find(const std::string& key) const {
  std::optional<std::string> entry = folder_.read(entryName(key), limit_);
  if (!entry) return std::nullopt;
  std::string_view body = std::string_view(*entry).substr(std::min(checksumSize, entry->size()));
  if (body.empty() || bundle::checksum(body) != bundle::format::readLittleEndian<uint64_t>(entry->data())) {
    forget(key);
    throw FolderError("the entry is damaged");
  }
  size_t namesStart = key.size() + 1;
  size_t namesEnd = body.find('\0', namesStart);
  if (body.substr(0, namesStart) != key + '\0' || namesEnd == body.npos) return std::nullopt;
  CachedBinary binary{std::string(body.substr(namesStart, namesEnd - namesStart))};
  binary.bytes = std::move(entry->erase(0, checksumSize + namesEnd + 1));
  return binary;
}

void Cache::store(const std::string& key, const CachedBinary& binary) const {
  std::string body = key + '\0' + binary.kernelNames + '\0' + binary.bytes;
  if (checksumSize + body.size() > limit_) throw FolderError("the binary is larger than the cache's limit");
  std::string head;
  bundle::format::appendLittleEndian(head, bundle::checksum(body));
  folder_.replace(entryName(key), temporaryName(), body.insert(0, head));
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
  for (const auto& [age, file] : byAge)
    if ((total += file->size) > limit_) folder_.remove(file->name);
}

}  // namespace oclc::loader
