#include "scheduler/compilation.hpp"

#include <llvm/Support/MD5.h>

#include "analysis/divergent_barriers.hpp"
#include "analysis/llvm_version.hpp"
#include "analysis/profile_checks.hpp"
#include "analysis/program.hpp"
#include "analysis/reflection.hpp"
#include "analysis/unit.hpp"
#include "frontend/frontend.hpp"
#include "job/command.hpp"
#include "job/warnings.hpp"
#include "targets/spirv/spirv.hpp"

namespace oclc::scheduler {
namespace {

using frontend::LineTables;

/// Adds to what earlier inputs of the same program assume.
void merge(bundle::Assumptions& all, const bundle::Assumptions& more) {
  auto unite = [](auto& into, const auto& from) {
    llvm::append_range(into, from);
    llvm::sort(into);
    into.erase(std::unique(into.begin(), into.end()), into.end());
  };
  for (const bundle::TestedMacro& macro : more.deviceMacros)
    if (llvm::none_of(all.deviceMacros, [&](const auto& known) { return known.name == macro.name; }))
      all.deviceMacros.push_back(macro);
  all.minVersion = std::max(all.minVersion, more.minVersion);
  all.maxVersion = std::min(all.maxVersion, more.maxVersion);
  unite(all.identifiers, more.identifiers);
  unite(all.fixedMacros, more.fixedMacros);
  unite(all.unverifiableMacros, more.unverifiableMacros);
}

/// One run of a job, from its inputs to its artifact.
class Compilation {
 public:
  Compilation(const Job& job, llvm::vfs::FileSystem& files, Sharing& sharing, LineTables lineTables)
      : job_(job),
        files_(files),
        sharing_(sharing),
        log_(job.options.warningOptions),
        lineTables_(lineTables) {
    analysis::suitTranslator(context_);
    if (job.profile || log_.enabled(warnings::divergentBarrier) || log_.enabled(warnings::doubleLiteral))
      lineTables_ = LineTables::On;
  }

  Result run(targets::Target& target) {
    result_.artifact = {job_.target.kind, job_.target.text};
    result_.artifact.variant = job_.variant;
    if (job_.profile) result_.artifact.profile = job_.profile->name;
    try {
      compile(target);
    } catch (const std::system_error& error) {
      log_.fail(Status::BadInput, "system", error.what());
    }
    result_.status = log_.status();
    result_.diagnostics = std::move(log_.diagnostics());
    return std::move(result_);
  }

  /// Whether line tables might place the errors better.
  bool lacksLines() const {
    return unit_.module && lineTables_ == LineTables::Off && !job_.options.debugInfo && unit_.spirv.empty();
  }

 private:
  frontend::Request requestFor(const Input& input) const {
    bool keepsAll = job_.goal == Goal::Object || job_.inputs.size() > 1;
    frontend::Request request{job_, input, unit_.dialect, files_, lineTables_};
    if (keepsAll) request.emission = frontend::Emission::Everything;
    if (job_.options.skipsUnusedFunctions && !keepsAll && !job_.options.isCpp())
      request.bodies = frontend::Bodies::ReachedByKernels;
    return request;
  }

  void compile(targets::Target& target) {
    unit_.dialect = dialectOf(job_, target.dialect());
    if (job_.goal == Goal::Preprocessed) {
      if (contentsOf(job_.inputs.front()))
        result_.bytes = frontend::preprocess(requestFor(job_.inputs.front()), result_.dependencies, log_);
      return;
    }
    analysis::checkLanguageVersion(job_, log_);
    if (log_.failed()) return;
    for (const Input& input : job_.inputs) add(input);
    analysis::blameProfile(job_, log_);
    if (log_.failed()) return;
    analyze(*unit_.module);
    if (log_.failed() || job_.goal == Goal::SourceCheck) return;
    if (sharing_.wantsSource && sourceAssumptions_) finishSourceJob();
    target.build(unit_, result_, log_);
  }

  /// Up to here that job would have done the same, and it does no more.
  void finishSourceJob() {
    Result& source = sharing_.sourceResult.emplace(result_);
    source.artifact.kind = bundle::ArtifactKind::Source;
    source.artifact.target = "source";
    source.artifact.assumptions = {};
    merge(source.artifact.assumptions, *sourceAssumptions_);
    source.bytes = std::move(unit_.source.text);
    source.diagnostics = log_.diagnostics();
  }

  std::unique_ptr<llvm::MemoryBuffer> contentsOf(const Input& input) {
    if (input.contents) return llvm::MemoryBuffer::getMemBuffer(*input.contents);
    auto buffer = files_.getBufferForFile(input.path);
    if (buffer) return std::move(*buffer);
    log_.error("unreadable-input", {}, "cannot read '" + input.path + "': " + buffer.getError().message());
    return nullptr;
  }

  void add(const Input& input) {
    auto contents = contentsOf(input);
    if (!contents) return;
    bool isSpirv =
        targets::spirv::isSpirv(contents->getBuffer()) || llvm::StringRef(input.path).take_back(4) == ".spv";
    std::unique_ptr<llvm::Module> module =
        isSpirv ? readSpirv(input, contents->getBuffer()) : readSource(input);
    if (!module) return;
    if (unit_.module)
      analysis::link(*unit_.module, std::move(module), log_);
    else
      unit_.module = std::move(module);
  }

  std::unique_ptr<llvm::Module> readSpirv(const Input& input, llvm::StringRef bytes) {
    std::string name = frontend::displayName(input);
    if (!input.contents) result_.dependencies.push_back(input.path);
    addToHash(llvm::MD5Hash(bytes));
    result_.artifact.assumptions.hasUnknownIdentifiers = true;
    auto module = targets::spirv::read(bytes, name, context_, log_);
    if (!module) return nullptr;
    if (job_.inputs.size() == 1)
      unit_.spirv = bytes;
    else if (!llvm::Triple(unit_.dialect.triple).isSPIR())
      log_.fail(Status::BadCommand, "link",
                "for '" + job_.target.text + "', link '" + name +
                    "' to SPIR-V first, and give that as the one input");
    else if (unsigned bits = targets::spirv::headerOf(bytes).addressBits; bits != job_.target.addressBits)
      log_.error(
          "link", {name},
          "the module is " + std::to_string(bits) + "-bit, and the target '" + job_.target.text + "' is not");
    return module;
  }

  std::unique_ptr<llvm::Module> readSource(const Input& input) {
    frontend::Reading reading = frontend::read(requestFor(input), context_, log_);
    llvm::append_range(result_.dependencies, reading.dependencies);
    addToHash(reading.sourceHash);
    merge(result_.artifact.assumptions,
          job_.target.kind == bundle::ArtifactKind::Source ? reading.sourceAssumptions : reading.assumptions);
    if (reading.sourceIsWhole) sourceAssumptions_ = std::move(reading.sourceAssumptions);
    if (job_.inputs.size() == 1) unit_.source = std::move(reading.source);
    return std::move(reading.module);
  }

  void addToHash(uint64_t hash) { result_.artifact.sourceHash = result_.artifact.sourceHash * 31 + hash; }

  void analyze(llvm::Module& module) {
    analysis::checkRunnable(module, log_);
    if (job_.goal != Goal::Object) {
      analysis::keepOnlyKernels(module);
      analysis::checkComplete(module, log_);
    }
    analysis::checkRecursion(module, log_);
    result_.artifact.reflection = analysis::reflect(module);
    for (const bundle::Kernel& kernel : result_.artifact.reflection.kernels)
      result_.kernelLocations[kernel.name] = analysis::locationOf(*module.getFunction(kernel.name));
    analysis::checkProfileLimits(job_, unit_, result_.artifact.reflection, log_);
    analysis::warnOfDivergentBarriers(module, log_);
  }

  const Job& job_;
  llvm::vfs::FileSystem& files_;
  Sharing& sharing_;
  Log log_;
  LineTables lineTables_;
  llvm::LLVMContext context_;
  analysis::Unit unit_;
  std::optional<bundle::Assumptions> sourceAssumptions_;
  Result result_;
};

bool needsLine(const Diagnostic& diagnostic) {
  return (diagnostic.severity != Severity::Warning && !diagnostic.location.file.empty() &&
          !diagnostic.location.line) ||
         llvm::any_of(diagnostic.notes, needsLine);
}

}  // namespace

Result runCompilation(const Job& job, targets::Target& target, llvm::vfs::FileSystem& files,
                      Sharing& sharing) {
  auto first = std::make_unique<Compilation>(job, files, sharing, LineTables::Off);
  Result result = first->run(target);
  // Line tables cost every job time, and only one that fails has use for them.
  if (result.status == Status::BadInput && first->lacksLines() &&
      llvm::any_of(result.diagnostics, needsLine)) {
    first.reset();
    result = Compilation(job, files, sharing, LineTables::On).run(target);
  }
  return result;
}

}  // namespace oclc::scheduler
