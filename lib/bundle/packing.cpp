#include "bundle/packing.hpp"

#include <utility>

#include "bundle/bases.hpp"
#include "bundle/encoder.hpp"

namespace oclc::bundle {
namespace {

using Numbers = std::vector<uint32_t>;

/// So that the time for a bundle grows no faster than its artifacts.
std::vector<Numbers> groupsOf(const Numbers& numbers) {
  std::vector<Numbers> groups;
  for (uint32_t number : numbers) {
    if (groups.empty() || groups.back().size() == maxAlike) groups.emplace_back();
    groups.back().push_back(number);
  }
  return groups;
}

void packCode(const std::vector<Entry>& entries, const Numbers& group, format::Index& index, BlobPool& pool) {
  std::vector<std::string_view> contents;
  contents.reserve(group.size());
  for (uint32_t number : group) contents.push_back(entries[number].bytes);
  for (const auto& [place, placeOfBase] : chooseBases(contents)) {
    std::optional<BlobPool::Base> base;
    if (placeOfBase) {
      base = {group[*placeOfBase], index.artifacts[group[*placeOfBase]].code.checksum};
      for (std::optional<uint32_t> link = base->number; link; link = index.artifacts[*link].code.base)
        base->prefix.insert(0, entries[*link].bytes);
    }
    index.artifacts[group[place]].code = pool.addPacked(contents[place], base);
  }
}

/// Without its resources, the reflection is mostly the same for every architecture.
void packReflection(const std::vector<Entry>& entries, const Numbers& group, format::Index& index,
                    BlobPool& pool) {
  format::ResourceTable table;
  for (uint32_t number : group) {
    Reflection reflection = entries[number].artifact.reflection;
    format::ResourceRow row;
    for (Kernel& kernel : reflection.kernels) row.kernels.push_back(std::exchange(kernel.resources, {}));
    index.artifacts[number].reflection = pool.addCopy(Encoder::encode(reflection));
    index.artifacts[number].resourcesRow = table.rows.size();
    table.rows.push_back(Encoder::encode(row));
  }
  const Blob resources = pool.addRecord(Encoder::encode(table));
  for (uint32_t number : group) index.artifacts[number].resources = resources;
}

}  // namespace

void pack(const std::vector<Entry>& entries, const Numbers& numbers, format::Index& index, BlobPool& pool) {
  std::map<std::string_view, uint32_t> firstUsers;
  Numbers distinct;
  for (uint32_t number : numbers)
    if (firstUsers.emplace(entries[number].bytes, number).second) distinct.push_back(number);
  for (const Numbers& group : groupsOf(distinct)) packCode(entries, group, index, pool);
  for (uint32_t number : numbers)
    index.artifacts[number].code = index.artifacts[firstUsers[entries[number].bytes]].code;
  for (const Numbers& group : groupsOf(numbers)) packReflection(entries, group, index, pool);
}

}  // namespace oclc::bundle
