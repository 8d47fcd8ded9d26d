#include "compiler/compilation.hpp"

#include <llvm/Support/MD5.h>

#include "analysis/divergent_barriers.hpp"
#include "analysis/llvm_version.hpp"
#include "analysis/profile_checks.hpp"
#include "analysis/program.hpp"
#include "analysis/reflection.hpp"
#include "analysis/unit.hpp"
#include "bounds/instrument.hpp"
#include "bundle/reader.hpp"
#include "compiler/same_standards.hpp"
#include "compiler/temps.hpp"
#include "compiler/viewed_files.hpp"
#include "frontend/frontend.hpp"
#include "frontend/variant_values.hpp"
#include "job/command.hpp"
#include "job/warnings.hpp"
#include "targets/spirv/spirv.hpp"

namespace oclc::compiler {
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
        diagnostics_(job.options.warningOptions),
        lineTables_(lineTables) {
    analysis::suitTranslator(context_);
    if (job.files)
      for (const Input& input : job.inputs) inputJobs_.emplace(&input, jobForInput(job, input));
    if (job.profile || diagnostics_.enabled(warnings::divergentBarrier) ||
        diagnostics_.enabled(warnings::doubleLiteral))
      lineTables_ = LineTables::On;
    if (job.options.checksBounds) lineTables_ = LineTables::WithVariables;
  }

  Result run(targets::Target& target) {
    result_.artifact = {job_.target.kind, job_.target.text};
    result_.artifact.variant = job_.variant;
    result_.artifact.assumptions.hasUnknownIdentifiers = job_.files != nullptr;
    if (job_.profile) result_.artifact.profile = job_.profile->name;
    try {
      compile(target);
    } catch (const Failure& failure) {
      diagnostics_.fail(failure.status, "system", failure.what());
    }
    result_.status = diagnostics_.status();
    result_.diagnostics = std::move(diagnostics_.all());
    return std::move(result_);
  }

  /// Whether line tables might place the errors better.
  bool lacksLines() const {
    return unit_.module && lineTables_ == LineTables::Off && !job_.options.debugInfo && unit_.spirv.empty();
  }

 private:
  frontend::Request requestFor(const Input& input) const {
    bool keepsAll = job_.goal == Goal::Object || job_.inputs.size() > 1;
    frontend::Request request{job_.files ? inputJobs_.at(&input) : job_, input, unit_.dialect, files_,
                              lineTables_};
    if (keepsAll) request.emission = frontend::Emission::Everything;
    if (job_.options.skipsUnusedFunctions && !keepsAll && !job_.options.isCpp())
      request.bodies = frontend::Bodies::ReachedByKernels;
    return request;
  }

  void compile(targets::Target& target) {
    if (!job_.options.tempsFolder.empty()) temps_.emplace(job_);
    unit_.dialect = dialectOf(job_, target.dialect());
    if (job_.goal == Goal::Preprocessed) {
      if (contentsOf(job_.inputs.front()))
        result_.bytes =
            frontend::preprocess(requestFor(job_.inputs.front()), result_.dependencies, diagnostics_);
      return;
    }
    analysis::checkLanguageVersion(job_, diagnostics_);
    if (job_.target.isUncheckedSource()) return copySource(target);
    if (diagnostics_.failed()) return;
    for (const Input& input : job_.inputs) add(input);
    analysis::blameProfile(job_, diagnostics_);
    if (diagnostics_.failed()) return;
    analyze(*unit_.module);
    targets::PassRunner passes(job_.options, diagnostics_, temps_ ? &*temps_ : nullptr);
    passes.show("frontend", *unit_.module);
    if (diagnostics_.failed() || job_.goal == Goal::SourceCheck) return;
    if (sharing_.wantsSource && sourceAssumptions_) finishSourceJob();
    if (job_.options.checksBounds) {
      bounds::addChecks(*unit_.module, result_.artifact);
      passes.show("check-bounds", *unit_.module);
    }
    target.build(unit_, passes, result_, diagnostics_);
  }

  void copySource(targets::Target& target) {
    const Input& input = job_.inputs.front();
    auto contents = contentsOf(input);
    if (!contents || diagnostics_.failed()) return;
    if (targets::spirv::isSpirv(contents->getBuffer()))
      unit_.spirv = contents->getBuffer();
    else
      take(frontend::readUnchecked(requestFor(input), diagnostics_));
    targets::PassRunner passes(job_.options, diagnostics_, nullptr);
    target.build(unit_, passes, result_, diagnostics_);
  }

  /// Up to here that job would have done the same, and it does no more.
  void finishSourceJob() {
    Result& source = sharing_.sourceResult.emplace(result_);
    source.artifact.kind = bundle::ArtifactKind::Source;
    source.artifact.target = "source";
    source.artifact.assumptions = {};
    merge(source.artifact.assumptions, *sourceAssumptions_);
    source.bytes = std::move(unit_.source.text);
    source.diagnostics = diagnostics_.all();
  }

  std::unique_ptr<llvm::MemoryBuffer> contentsOf(const Input& input) {
    if (input.contents) return llvm::MemoryBuffer::getMemBuffer(*input.contents);
    auto buffer = files_.getBufferForFile(input.path);
    if (buffer) return std::move(*buffer);
    diagnostics_.error("unreadable-input", {},
                       "cannot read '" + input.path + "': " + buffer.getError().message());
    return nullptr;
  }

  void add(const Input& input) {
    auto contents = contentsOf(input);
    if (!contents) return;
    if (bundle::isBundle(contents->getBuffer())) {
      diagnostics_.error("bundle-input", {input.path}, "this is a bundle, which is already compiled")
          .note("to see which of its artifacts a device would get, run 'oclc explain " + input.path +
                " --profile NAME'");
      return;
    }
    bool isSpirv = targets::spirv::isSpirv(contents->getBuffer()) || isNamedAsSpirv(input.path);
    std::unique_ptr<llvm::Module> module =
        isSpirv ? readSpirv(input, contents->getBuffer()) : readSource(input);
    if (!module) return;
    if (unit_.module)
      analysis::link(*unit_.module, std::move(module), diagnostics_);
    else
      unit_.module = std::move(module);
  }

  std::unique_ptr<llvm::Module> readSpirv(const Input& input, llvm::StringRef bytes) {
    std::string name = frontend::displayName(input);
    if (!input.contents) result_.dependencies.push_back(input.path);
    addToHash(llvm::MD5Hash(bytes));
    result_.artifact.assumptions.hasUnknownIdentifiers = true;
    auto module = targets::spirv::read(bytes, name, context_, diagnostics_);
    if (!module) return nullptr;
    if (job_.inputs.size() == 1)
      unit_.spirv = bytes;
    else if (!llvm::Triple(unit_.dialect.triple).isSPIR())
      diagnostics_.fail(Status::BadCommand, "link",
                        "for '" + job_.target.text + "', link '" + name +
                            "' to SPIR-V first, and give that as the one input");
    else if (unsigned bits = targets::spirv::headerOf(bytes).addressBits; bits != job_.target.addressBits)
      diagnostics_.error(
          "link", {name},
          "the module is " + std::to_string(bits) + "-bit, and the target '" + job_.target.text + "' is not");
    return module;
  }

  /// A recorded build serves only the request that was recorded.
  bool mayServeOtherStandards() const {
    return job_.goal == Goal::BundleEntry && job_.inputs.size() == 1 && !job_.files &&
           job_.target.kind != bundle::ArtifactKind::Source;
  }

  std::unique_ptr<llvm::Module> readSource(const Input& input) {
    if (temps_) savePreprocessed(input);
    frontend::Request request = requestFor(input);
    frontend::FrontendResult read = frontend::read(request, context_, diagnostics_);
    if (read.module && !diagnostics_.failed() && mayServeOtherStandards())
      result_.artifact.assumptions.sameStandards = findSameStandards(request, read, sharing_.probes);
    if (read.module) frontend::noteValuesNeverRead(request, read.dependencies, diagnostics_);
    return take(std::move(read));
  }

  std::unique_ptr<llvm::Module> take(frontend::FrontendResult read) {
    llvm::append_range(result_.dependencies, read.dependencies);
    addToHash(read.sourceHash);
    merge(result_.artifact.assumptions,
          job_.target.kind == bundle::ArtifactKind::Source ? read.sourceAssumptions : read.assumptions);
    if (read.sourceIsWhole) sourceAssumptions_ = std::move(read.sourceAssumptions);
    if (job_.inputs.size() == 1) unit_.source = std::move(read.source);
    return std::move(read.module);
  }

  void savePreprocessed(const Input& input) {
    std::vector<std::string> dependencies;
    Diagnostics unused;  // The compile itself will meet the same faults.
    temps_->observe("preprocessed", ".cl", frontend::preprocess(requestFor(input), dependencies, unused));
  }

  void addToHash(uint64_t hash) { result_.artifact.sourceHash = result_.artifact.sourceHash * 31 + hash; }

  void analyze(llvm::Module& module) {
    analysis::checkRunnable(module, diagnostics_);
    if (job_.goal != Goal::Object) {
      analysis::keepOnlyKernels(module);
      analysis::checkComplete(module, diagnostics_);
    }
    analysis::checkRecursion(module, diagnostics_);
    result_.artifact.reflection = analysis::reflect(module);
    for (const bundle::Kernel& kernel : result_.artifact.reflection.kernels)
      result_.kernelLocations[kernel.name] = analysis::locationOf(*module.getFunction(kernel.name));
    analysis::checkProfileLimits(job_, unit_, result_.artifact.reflection, diagnostics_);
    analysis::warnOfDivergentBarriers(module, diagnostics_);
  }

  const Job& job_;
  std::map<const Input*, Job> inputJobs_;
  llvm::vfs::FileSystem& files_;
  Sharing& sharing_;
  Diagnostics diagnostics_;
  LineTables lineTables_;
  llvm::LLVMContext context_;
  analysis::Unit unit_;
  std::optional<bundle::Assumptions> sourceAssumptions_;
  std::optional<Temps> temps_;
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

}  // namespace oclc::compiler
