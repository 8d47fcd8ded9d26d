#include "scheduler/compile_job.hpp"

#include "frontend/request.hpp"
#include "scheduler/cache.hpp"
#include "scheduler/compilation.hpp"

namespace oclc::scheduler {
namespace {

/// Clang's diagnostics come with their line of source. This gives one to the others.
void addSourceLine(Diagnostic& diagnostic, const Job& job, llvm::vfs::FileSystem& files) {
  constexpr size_t longestLine = 4096;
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
  if (llvm::StringRef line = rest.split('\n').first.rtrim('\r'); line.size() <= longestLine)
    diagnostic.sourceLine = line;
}

Result compile(const Job& job, targets::Target& target, llvm::vfs::FileSystem& files) {
  Result result = runCompilation(job, target, files);
  for (Diagnostic& diagnostic : result.diagnostics) addSourceLine(diagnostic, job, files);
  return result;
}

Result compileThroughCache(const Job& job, targets::Target& target, const std::string& cacheFolder) {
  auto toolchain = cacheFolder.empty() ? std::nullopt : target.toolchain();
  if (!toolchain) return compile(job, target, *llvm::vfs::getRealFileSystem());
  CacheSlot slot(cacheFolder, job, *toolchain);
  if (auto known = slot.find()) return std::move(*known);
  auto files = llvm::makeIntrusiveRefCnt<RecordingFiles>();
  Result result = compile(job, target, *files);
  if (result.status == Status::Done) slot.store(result, files->record());
  return result;
}

}  // namespace

Result compileJob(const Job& job, const std::string& cacheFolder) {
  Log log(job.options.warningOptions);
  std::unique_ptr<targets::Target> target;
  try {
    target = targets::create(job, log);
  } catch (const std::system_error& error) {
    log.fail(Status::BadInput, "system", error.what());
  }
  Result result = target ? compileThroughCache(job, *target, cacheFolder) : Result{log.status()};
  result.diagnostics.insert(result.diagnostics.begin(), log.diagnostics().begin(), log.diagnostics().end());
  return result;
}

}  // namespace oclc::scheduler
