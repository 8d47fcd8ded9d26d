#include "scheduler/cache.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/BLAKE3.h>
#include <llvm/Support/CachePruning.h>
#include <llvm/Support/Path.h>

#include "job/command.hpp"
#include "job/json.hpp"
#include "job/profile_file.hpp"
#include "scheduler/portable_paths.hpp"
#include "system/files.hpp"
#include "system/programs.hpp"

// An entry is the hash of the rest, then texts that each end in a zero byte and a line feed: the place that
// it is bound to, or nothing; a path and its state for each path asked for; nothing; and last the result.
namespace oclc::scheduler {
namespace {

using llvm::StringRef;

// LLVM's pruning touches only files with this prefix.
constexpr const char* entryPrefix = "llvmcache-";
constexpr unsigned shardCount = 16;
// One source with the same options may be kept with this many states of its headers.
constexpr unsigned entriesPerKey = 4;
constexpr size_t hashLength = 32;
const StringRef separator("\0\n", 2);

std::string hashOf(StringRef bytes) {
  return llvm::toHex(llvm::BLAKE3::hash<hashLength / 2>(llvm::arrayRefFromStringRef(bytes)), true);
}

struct FileState {
  std::string hash;
  std::unique_ptr<llvm::MemoryBuffer> contents;
  llvm::sys::fs::UniqueID id{};
};

FileState stateOf(const std::string& path) {
  llvm::sys::fs::file_status status;
  if (llvm::sys::fs::status(path, status)) return {"absent"};
  if (!llvm::sys::fs::is_regular_file(status)) return {"folder"};
  auto buffer = llvm::MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!buffer) return {"unreadable"};
  return {hashOf((*buffer)->getBuffer()), std::move(*buffer), status.getUniqueID()};
}

/// Describes the files of one compile. It tells which paths lead to one file, for #pragma once does.
class FileStates {
 public:
  FileState add(const std::string& path) {
    FileState state = stateOf(path);
    if (state.contents)
      state.hash += " " + std::to_string(numbers_.emplace(state.id, numbers_.size()).first->second);
    return state;
  }

 private:
  std::map<llvm::sys::fs::UniqueID, size_t> numbers_;
};

bool isUnchanged(const std::string& path, const std::optional<llvm::vfs::Status>& before) {
  auto now = llvm::vfs::getRealFileSystem()->status(path);
  if (!now || !before) return !now && !before;
  if (now->isDirectory()) return before->isDirectory();
  return now->isRegularFile() && now->equivalent(*before) && now->getSize() == before->getSize() &&
         now->getLastModificationTime() == before->getLastModificationTime();
}

void writeEntry(const std::string& path, const std::string& body) {
  if (llvm::sys::fs::create_directories(llvm::sys::path::parent_path(path), true, llvm::sys::fs::all_all))
    return;
  system::replaceFile(path, hashOf(body) + body);
}

/// A job's place in the cache.
class CacheSlot {
 public:
  /// An entry's path is `stem` and a number.
  CacheSlot(std::string stem, const Job& job, const PortablePaths& paths);

  /// A result for which every path that was asked for still has the same contents, or none.
  std::optional<Result> find() const;
  void store(Result result, const RecordingFiles::Record& record) const;

 private:
  std::optional<Result> read(const std::string& path) const;

  const PortablePaths& paths_;
  std::string stem_;
  bool showsPaths_;
};

CacheSlot::CacheSlot(std::string stem, const Job& job, const PortablePaths& paths)
    : paths_(paths), stem_(std::move(stem)) {
  showsPaths_ = job.options.debugInfo || job.goal == Goal::Preprocessed;
  for (const bundle::Define& define : allDefines(job))
    showsPaths_ |= paths_.dependsOnPlace(define.value.value_or(""));
  for (const Input& input : job.inputs) showsPaths_ |= paths_.dependsOnPlace(input.contents.value_or(""));
}

std::optional<Result> CacheSlot::find() const {
  for (unsigned i = 0; i < entriesPerKey; ++i)
    if (auto result = read(stem_ + std::to_string(i))) return result;
  return std::nullopt;
}

std::optional<Result> CacheSlot::read(const std::string& path) const {
  auto buffer = llvm::MemoryBuffer::getFile(path);
  if (!buffer) return std::nullopt;
  StringRef rest = (*buffer)->getBuffer().substr(hashLength);
  if ((*buffer)->getBuffer().take_front(hashLength) != hashOf(rest)) return std::nullopt;
  auto next = [&] {
    StringRef text;
    std::tie(text, rest) = rest.split(separator);
    return text.str();
  };
  if (std::string place = next(); !place.empty() && place != hashOf(paths_.place())) return std::nullopt;
  FileStates files;
  for (std::string file; !(file = next()).empty();)
    if (files.add(paths_.fromPortable(file)).hash != next()) return std::nullopt;

  Result result = deserializeResult(rest);
  paths_.fromPortable(result);
  // Trimming goes by the time of the last use, which many file systems do not keep by themselves.
  system::touch(path);
  return result;
}

void CacheSlot::store(Result result, const RecordingFiles::Record& record) const {
  bool isBound = showsPaths_;
  std::string states;
  FileStates files;
  for (const auto& [path, status] : record) {
    if (path.empty()) continue;
    FileState state = files.add(path);
    // The result is of the file as it was read, so it must not be kept under newer contents.
    if (!isUnchanged(path, status)) return;
    isBound = isBound || (state.contents && paths_.dependsOnPlace(state.contents->getBuffer()));
    states += paths_.toPortable(path) + separator.str() + state.hash + separator.str();
  }
  paths_.toPortable(result);
  std::string conditions =
      (isBound ? hashOf(paths_.place()) : "") + separator.str() + states + separator.str();

  // A free place is taken first. After that the contents choose which entry gives way.
  unsigned place = 0;
  while (place < entriesPerKey && llvm::sys::fs::exists(stem_ + std::to_string(place))) ++place;
  if (place == entriesPerKey) place = llvm::hexDigitValue(hashOf(conditions).front()) % entriesPerKey;
  writeEntry(stem_ + std::to_string(place), conditions + serialize(result));
}

}  // namespace

Cache::Cache(std::string folder) : folder_(std::move(folder)), buildIds_(system::buildIds()) {}

std::string Cache::keyOf(const Job& job, Job portable, const std::vector<std::string>& toolchain) {
  portable.limits = {};
  portable.options.cudaPath = portable.options.rocmPath = "";
  if (portable.profile)
    portable.profile->argument = portable.profile->name + profileDocument(portable.profile->device);
  std::vector<std::string> words = argumentsOf(portable);
  words.insert(words.end(), {buildIds_, std::to_string(int(job.goal)), std::to_string(job.shipsSource),
                             std::to_string(job.variant.size())});
  llvm::append_range(words, job.variedMacros);
  for (const Input& input : job.inputs)
    words.push_back(input.contents ? hashOf(*input.contents) : stateOf(input.path).hash);
  for (const std::string& tool : toolchain) {
    auto [entry, isNew] = toolHashes_.try_emplace(tool);
    if (isNew) entry->second = stateOf(tool).hash;
    words.push_back(entry->second);
  }
  return hashOf(joinCommand(words));
}

Result Cache::findOrBuild(const Job& job, const std::vector<std::string>& toolchain, Reads reads,
                          Build build) {
  PortablePaths paths(job);
  std::string key = keyOf(job, paths.job(), toolchain);
  CacheSlot slot(folder_ + "/" + key.front() + "/" + entryPrefix + key + "-", job, paths);
  if (std::optional<Result> known = slot.find()) return std::move(*known);

  if (reads == Reads::OwnFiles) files_ = llvm::makeIntrusiveRefCnt<RecordingFiles>();
  Result result = build(*files_);
  if (result.status == Status::Done) slot.store(result, files_->record());
  return result;
}

void Cache::trim(unsigned sizeMib, std::chrono::system_clock::time_point since) const {
  llvm::CachePruningPolicy policy;
  policy.Interval = policy.Expiration = std::chrono::seconds(0);
  policy.MaxSizePercentageOfAvailableSpace = 0;
  policy.MaxSizeBytes = (uint64_t(sizeMib) << 20) / shardCount;
  for (unsigned shard = 0; shard < shardCount; ++shard) {
    std::string path = folder_ + "/" + llvm::hexdigit(shard, true);
    llvm::sys::fs::file_status status;
    // File systems stamp times by a coarser clock.
    if (!llvm::sys::fs::status(path, status) &&
        status.getLastModificationTime() + std::chrono::seconds(2) >= since)
      llvm::pruneCache(path, policy);
  }
}

}  // namespace oclc::scheduler
