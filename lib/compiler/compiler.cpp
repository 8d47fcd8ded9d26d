#include "compiler/compiler.hpp"

#include "compiler/artifact_fit.hpp"
#include "compiler/viewed_files.hpp"
#include "frontend/request.hpp"

namespace oclc::compiler {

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

namespace {

Result runThroughView(const Job& job, targets::Target& target, llvm::vfs::FileSystem& files,
                      Sharing& sharing) {
  if (!job.files) return runCompilation(job, target, files, sharing);
  auto viewed = llvm::makeIntrusiveRefCnt<ViewedFiles>(*job.files, files);
  Result result = runCompilation(job, target, *viewed, sharing);
  viewed->finish(result);
  return result;
}

void refuseIfUnfit(const Job& job, Result& result) {
  bool hasArtifact =
      result.status == Status::Done && job.goal != Goal::SourceCheck && job.goal != Goal::Preprocessed;
  if (!hasArtifact || !job.mustFitProfile) return;
  Diagnostics diagnostics;
  checkArtifactFits(job, result.artifact, diagnostics);
  llvm::append_range(result.diagnostics, diagnostics.all());
  result.status = diagnostics.status();
}

}  // namespace

Result Compiler::compile(const Job& job, Role role) {
  std::optional<Result> fromLeader = std::exchange(sharing_.sourceResult, std::nullopt);
  if (role != Role::Follower) fromLeader.reset();
  sharing_.wantsSource = role == Role::Leader;

  Diagnostics diagnostics(job.options.warningOptions);
  std::unique_ptr<targets::Target> target;
  try {
    target = targets::create(job, sharing_.probes, diagnostics);
  } catch (const Failure& failure) {
    diagnostics.fail(failure.status, "system", failure.what());
  }
  Result result = target ? build(job, *target, std::move(fromLeader)) : Result{diagnostics.status()};
  result.diagnostics.insert(result.diagnostics.begin(), diagnostics.all().begin(), diagnostics.all().end());
  refuseIfUnfit(job, result);
  return result;
}

Result Compiler::build(const Job& job, targets::Target& target, std::optional<Result> fromLeader) {
  auto run = [&](llvm::vfs::FileSystem& files) {
    Result result = fromLeader ? std::move(*fromLeader) : runThroughView(job, target, files, sharing_);
    for (Diagnostic& diagnostic : result.diagnostics) addSourceLine(diagnostic, job, files);
    return result;
  };
  auto toolchain = cache_ && job.options.tempsFolder.empty() ? target.toolchain() : std::nullopt;
  if (!toolchain) return run(*llvm::vfs::getRealFileSystem());
  using Reads = ResultCache::Reads;
  return cache_->findOrBuild(job, *toolchain, fromLeader ? Reads::FilesOfLastBuild : Reads::OwnFiles, run);
}

}  // namespace oclc::compiler
