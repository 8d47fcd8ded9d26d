#include "scheduler/cache.hpp"

#include <elf.h>
#include <fcntl.h>
#include <link.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/BLAKE3.h>
#include <llvm/Support/CachePruning.h>
#include <llvm/Support/Path.h>
#include <sys/stat.h>

#include "job/command.hpp"
#include "job/json.hpp"
#include "job/profile_file.hpp"
#include "system/files.hpp"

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

/// The build IDs of this program, of LLVM and of the translator.
const std::string& compilerIdentity() {
  static const std::string identity = [] {
    std::string notes;
    auto addNotes = [](dl_phdr_info* object, size_t, void* into) {
      StringRef name = object->dlpi_name;
      for (const auto& segment : llvm::ArrayRef<ElfW(Phdr)>(object->dlpi_phdr, object->dlpi_phnum))
        if (segment.p_type == PT_NOTE && (name.empty() || name.contains("libLLVM")))
          static_cast<std::string*>(into)->append(
              reinterpret_cast<const char*>(object->dlpi_addr + segment.p_vaddr), segment.p_memsz);
      return 0;
    };
    dl_iterate_phdr(addNotes, &notes);
    return notes;
  }();
  return identity;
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

/// Tools are large, and do not change while oclc runs.
const std::string& toolHash(const std::string& path) {
  static std::map<std::string, std::string> known;
  auto [entry, isNew] = known.try_emplace(path);
  if (isNew) entry->second = stateOf(path).hash;
  return entry->second;
}

std::string keyOf(const Job& job, Job portable, const std::vector<std::string>& toolchain) {
  portable.limits = {};
  portable.options.cudaPath = portable.options.rocmPath = "";
  if (portable.profile)
    portable.profile->argument = portable.profile->name + profileDocument(portable.profile->device);
  std::vector<std::string> words = argumentsOf(portable);
  words.insert(words.end(), {compilerIdentity(), std::to_string(int(job.goal)),
                             std::to_string(job.shipsSource), std::to_string(job.variant.size())});
  for (const Input& input : job.inputs)
    words.push_back(input.contents ? hashOf(*input.contents) : stateOf(input.path).hash);
  for (const std::string& tool : toolchain) words.push_back(toolHash(tool));
  return hashOf(joinCommand(words));
}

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

}  // namespace

CacheSlot::CacheSlot(const std::string& folder, const Job& job, const std::vector<std::string>& toolchain)
    : paths_(job) {
  std::string key = keyOf(job, paths_.job(), toolchain);
  stem_ = folder + "/" + key.front() + "/" + entryPrefix + key + "-";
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
  utimensat(AT_FDCWD, path.c_str(), nullptr, 0);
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

void trimCache(const std::string& folder, unsigned sizeMib, std::chrono::system_clock::time_point since) {
  llvm::CachePruningPolicy policy;
  policy.Interval = policy.Expiration = std::chrono::seconds(0);
  policy.MaxSizePercentageOfAvailableSpace = 0;
  policy.MaxSizeBytes = (uint64_t(sizeMib) << 20) / shardCount;
  for (unsigned shard = 0; shard < shardCount; ++shard) {
    std::string path = folder + "/" + llvm::hexdigit(shard, true);
    llvm::sys::fs::file_status status;
    // File systems stamp times by a coarser clock.
    if (!llvm::sys::fs::status(path, status) &&
        status.getLastModificationTime() + std::chrono::seconds(2) >= since)
      llvm::pruneCache(path, policy);
  }
}

}  // namespace oclc::scheduler
