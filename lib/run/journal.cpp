#include "run/journal.hpp"

#include <llvm/ADT/StringExtras.h>

#include <nlohmann/json.hpp>

#include <cstring>
#include <fstream>

#include "job/json.hpp"

namespace oclc::run {

NLOHMANN_JSON_SERIALIZE_ENUM(Outcome, {{Outcome::Refused, "refused"},
                                       {Outcome::Right, "right"},
                                       {Outcome::Differs, "differs"},
                                       {Outcome::Wrong, "wrong"},
                                       {Outcome::OutOfBounds, "out-of-bounds"},
                                       {Outcome::NotCompiled, "not-compiled"},
                                       {Outcome::Skipped, "skipped"},
                                       {Outcome::Hung, "hung"},
                                       {Outcome::Crashed, "crashed"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Trial, variant, target, global, local, outcome, status, diagnostics,
                                   answer.origin, answer.workGroupLimit, answer.localMemory, nanoseconds)

namespace {

using nlohmann::json;

constexpr const char* journalSchema = "oclc-journal";
constexpr unsigned journalVersion = 1;

std::string lineOf(const json& entry) {
  return entry.dump(-1, ' ', false, json::error_handler_t::replace) + "\n";
}

}  // namespace

Journal::Journal(std::string path, std::string_view text) : path_(std::move(path)) {
  if (text.empty()) {
    append(lineOf({{"schema", journalSchema}, {"schemaVersion", journalVersion}}));
    return;
  }
  auto [first, rest] = llvm::StringRef(text).split('\n');
  json header = json::parse(first, nullptr, /*allow_exceptions=*/false);
  if (!header.is_object() || header["schema"] != journalSchema)
    throw usageError("'" + path_ + "' was not written by --resume; name a new file");
  if (header["schemaVersion"] != journalVersion)
    throw usageError("'" + path_ + "' is from a later release of oclc; name a new file");
  for (llvm::StringRef line : llvm::split(rest, '\n')) {
    try {
      json entry = json::parse(line);
      auto trials = entry.at("trials").get<std::vector<Trial>>();
      if (llvm::none_of(trials, [](const Trial& trial) { return trial.ran() && trial.nanoseconds.empty(); }))
        entries_[entry.at("key")] = std::move(trials);
    } catch (const json::exception&) {
      continue;  // An interruption may have cut the line short. Its variant is tried again.
    }
  }
  if (text.back() != '\n') append("\n");
}

const std::vector<Trial>* Journal::find(uint64_t key) const {
  auto entry = entries_.find(key);
  return entry == entries_.end() ? nullptr : &entry->second;
}

void Journal::add(uint64_t key, const std::vector<Trial>& trials) const {
  append(lineOf({{"key", key}, {"trials", trials}}));
}

void Journal::append(const std::string& text) const {
  if (!(std::ofstream(path_, std::ios::app) << text).flush())
    throw Failure(Status::BadInput, "cannot write '" + path_ + "': " + std::strerror(errno));
}

}  // namespace oclc::run
