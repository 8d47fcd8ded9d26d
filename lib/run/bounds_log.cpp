#include "run/bounds_log.hpp"

#include <llvm/ADT/StringExtras.h>

#include <cstring>
#include <set>

#include "report/escape.hpp"

namespace oclc::run {
namespace {

using bounds::Record;
using report::counted;
using std::to_string;

std::string describe(const bounds::Object& object, const Record& record) {
  if (object.space.empty()) return "a null pointer";
  return (object.name.empty() ? "an unnamed object" : "'" + object.name + "'") + ", which has " +
         counted(record.objectBytes, "byte") + " of " + object.space + " memory";
}

std::string workItemOf(const Record& record, size_t dimensions) {
  std::vector<std::string> ids;
  for (size_t i = 0; i < dimensions; ++i) ids.push_back(to_string(record.workItem[i]));
  return dimensions == 1 ? ids.front() : "(" + llvm::join(ids, ", ") + ")";
}

Diagnostic faultOf(const Record& record, const bounds::Site& site, const bounds::Object& object,
                   size_t dimensions) {
  Diagnostic fault{Severity::Error, site.location,
                   "work-item " + workItemOf(record, dimensions) + " " + site.action + " " +
                       counted(record.bytes, "byte") + " at offset " + to_string(record.offset) + " of " +
                       describe(object, record),
                   "out-of-bounds"};
  if (!site.builtIn.empty()) fault.message = "in " + site.builtIn + ", " + fault.message;
  for (const Location& caller : site.callers) fault.note("called from here", caller);
  if (auto size = static_cast<int64_t>(object.elementBytes); size && record.offset % size == 0)
    fault.note("that is at index " + to_string(record.offset / size) + ", and it has " +
                   counted(record.objectBytes / size, "element"),
               object.declaration);
  if (!site.knowsObject)
    fault.note("this pointer was kept in memory or in an integer, so that is only the nearest object");
  if (record.count > 1)
    fault.note("this access was out of bounds " +
               (record.count >= bounds::mostCounted ? "at least " + to_string(bounds::mostCounted)
                                                    : to_string(record.count)) +
               " times");
  return fault;
}

}  // namespace

std::string emptyLog(const std::vector<uint64_t>& sizes, const bounds::KernelMap& map) {
  // No buffer can be empty.
  std::string log(std::max<size_t>(sizes.size() * sizeof(uint64_t) + map.sites.size() * sizeof(Record), 1),
                  '\0');
  std::copy_n(reinterpret_cast<const char*>(sizes.data()), sizes.size() * sizeof(uint64_t), log.begin());
  return log;
}

std::vector<Diagnostic> faultsIn(std::string_view log, const bounds::KernelMap& map, size_t dimensions) {
  log.remove_prefix(log.size() - map.sites.size() * sizeof(Record));
  std::vector<Diagnostic> faults;
  std::set<std::tuple<std::string, unsigned, unsigned, std::string>> reported;
  for (const bounds::Site& site : map.sites) {
    Record record{};
    std::memcpy(&record, log.data(), sizeof record);
    log.remove_prefix(sizeof record);
    if (record.count == 0) continue;
    const bounds::Object& object = map.objects.at(record.object);
    if (reported.emplace(site.location.file, site.location.line, site.location.column, object.name).second)
      faults.push_back(faultOf(record, site, object, dimensions));
  }
  return faults;
}

}  // namespace oclc::run
