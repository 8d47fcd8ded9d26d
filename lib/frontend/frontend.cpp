#include "frontend/frontend.hpp"

#include "frontend/assumptions.hpp"
#include "frontend/clang.hpp"
#include "job/warnings.hpp"

namespace oclc::frontend {
namespace {

/// Clang declares these extensions' functions only in its full header.
bool needsFullHeader(const Request& request) {
  return llvm::any_of(request.job.options.extensionEdits,
                      [](llvm::StringRef edit) { return edit.consume_front("+cl_intel_"); }) ||
         request.dialect.defines("cl_intel_subgroups");
}

/// Passes on what Clang said, unless it was cut short.
void report(Log& attempt, const Observations& seen, Log& log) {
  if (seen.runawayMacro) {
    std::string limit = std::to_string(maxMacroExpansions / 1000000);
    log.fail(Status::Crash, "expansion-limit",
             "stopped at the limit of " + limit + " million macro expansions")
        .location = *seen.runawayMacro;
    return;
  }
  for (Diagnostic& diagnostic : attempt.diagnostics()) log.add(std::move(diagnostic));
}

void describeSource(const Request& request, const Observations& seen, Reading& reading, Log& log) {
  Inlined inlined = inlineIncludes(request, seen);
  llvm::append_range(reading.dependencies, inlined.dependencies);
  reading.sourceHash = inlined.hash;
  reading.assumptions = assumptionsOf(request, seen, inlined);
  reading.sourceAssumptions = sourceAssumptionsOf(request, inlined, reading.assumptions);
  reading.source = std::move(inlined.source);
  reading.sourceIsWhole = inlined.refusals.empty();
  if (!request.dialect.needsSourceText) return;
  for (Diagnostic& refusal : inlined.refusals) log.add(std::move(refusal));
  bool loaderDefines =
      request.job.goal == Goal::BundleEntry && request.job.target.kind == bundle::ArtifactKind::Source;
  if (!loaderDefines) reading.source.text.insert(0, standaloneHeader(request.job, reading.sourceAssumptions));
}

}  // namespace

Reading read(const Request& original, llvm::LLVMContext& context, Log& log) {
  Request request = original;
  if (needsFullHeader(request)) request.builtIns = BuiltIns::FullHeader;
  bool describes = request.job.goal == Goal::BundleEntry || request.dialect.needsSourceText;
  Detail detail =
      describes || log.enabled(warnings::unverifiableMacro) ? Detail::Everything : Detail::Dependencies;

  Observations seen;
  Log attempt;
  Generated generated = generateCode(request, context, detail, seen, attempt);
  if (generated.hidesBuiltIns) {
    request.builtIns = BuiltIns::FullHeader;
    return read(request, context, log);
  }
  if (generated.needsSkippedBody) {
    request.bodies = Bodies::All;
    return read(request, context, log);
  }
  report(attempt, seen, log);
  for (Diagnostic& diagnostic : generated.findings) log.add(std::move(diagnostic));

  Reading reading{attempt.failed() ? nullptr : std::move(generated.module), seen.dependencies};
  if (!reading.module) return reading;
  warnOfUnverifiableMacros(seen, request.job.options, log);
  if (describes) describeSource(request, seen, reading, log);
  return reading;
}

std::string preprocess(const Request& request, std::vector<std::string>& dependencies, Log& log) {
  Observations seen;
  Log attempt;
  std::string text = printPreprocessed(request, seen, attempt);
  report(attempt, seen, log);
  dependencies = std::move(seen.dependencies);
  return text;
}

}  // namespace oclc::frontend
