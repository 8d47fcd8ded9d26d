#include "scheduler/compile_job.hpp"

#include "frontend/request.hpp"
#include "scheduler/cache.hpp"

namespace oclc::scheduler {
namespace {

/// Clang's diagnostics come with their line of source. This gives one to the others.
void addSourceLine(Diagnostic& diagnostic, const Job& job, llvm::vfs::FileSystem& files) {
  for (Diagnostic& note : diagnostic.notes) addSourceLine(note, job, files);
  const Location& place = diagnostic.location;
  if (!place.line || !diagnostic.sourceLine.empty()) return;
  auto input = llvm::find_if(job.inputs, [&](const Input& each) {
    return each.contents && frontend::displayName(each) == place.file;
  });
  auto status = files.status(place.file);
  if (input == job.inputs.end() && !(status && status->isRegularFile())) return;
  auto buffer = input == job.inputs.end() ? files.getBufferForFile(place.file)
                                          : llvm::MemoryBuffer::getMemBuffer(*input->contents);
  llvm::StringRef rest = buffer ? (*buffer)->getBuffer() : "";
  for (unsigned line = 1; line < place.line && !rest.empty(); ++line) rest = rest.split('\n').second;
  if (llvm::StringRef line = rest.split('\n').first.rtrim('\r'); line.size() <= frontend::longestSourceLine)
    diagnostic.sourceLine = line;
}

}  // namespace

Result Compiler::compile(const Job& job, Role role) {
  std::optional<Result> fromLeader = std::exchange(sharing_.sourceResult, std::nullopt);
  if (role != Role::Follower) fromLeader.reset();
  sharing_.wantsSource = role == Role::Leader;

  Log log(job.options.warningOptions);
  std::unique_ptr<targets::Target> target;
  try {
    target = targets::create(job, log);
  } catch (const std::system_error& error) {
    log.fail(Status::BadInput, "system", error.what());
  }
  Result result = target ? compileThroughCache(job, *target, std::move(fromLeader)) : Result{log.status()};
  result.diagnostics.insert(result.diagnostics.begin(), log.diagnostics().begin(), log.diagnostics().end());
  return result;
}

Result Compiler::compileThroughCache(const Job& job, targets::Target& target,
                                     std::optional<Result> fromLeader) {
  std::optional<CacheSlot> slot;
  if (auto toolchain = cacheFolder_.empty() ? std::nullopt : target.toolchain())
    if (auto known = slot.emplace(cacheFolder_, job, *toolchain).find()) return std::move(*known);

  if (slot && !fromLeader) files_ = llvm::makeIntrusiveRefCnt<RecordingFiles>();
  llvm::vfs::FileSystem& files = slot ? *files_ : *llvm::vfs::getRealFileSystem();
  Result result = fromLeader ? std::move(*fromLeader) : runCompilation(job, target, files, sharing_);
  for (Diagnostic& diagnostic : result.diagnostics) addSourceLine(diagnostic, job, files);
  if (slot && result.status == Status::Done) slot->store(result, files_->record());
  return result;
}

}  // namespace oclc::scheduler
