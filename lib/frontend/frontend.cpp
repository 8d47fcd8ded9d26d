#include "frontend/frontend.hpp"

#include "frontend/assumptions.hpp"
#include "frontend/invocation/clang.hpp"
#include "job/warnings.hpp"

namespace oclc::frontend {
namespace {

/// Extensions with functions that only Clang's full header declares, and how their names begin.
constexpr std::pair<const char*, const char*> fullHeaderFunctions[] = {
    {"cl_amd_media_ops", "amd_"},
    {"cl_amd_media_ops2", "amd_"},
    {"cl_intel_device_side_avc_motion_estimation", "intel_sub_group_avc_"},
    {"cl_khr_mipmap_image_writes", "write_image"}};

/// Whether an error names such a function. That header is slow, so it is not read before one is missed.
bool missesFullHeader(const Request& request, Diagnostics& attempt) {
  if (request.builtIns == BuiltIns::FullHeader) return false;
  for (const auto& [extension, prefix] : fullHeaderFunctions)
    for (const Diagnostic& diagnostic : attempt.all())
      if (diagnostic.severity == Severity::Error && request.dialect.defines(extension) &&
          llvm::StringRef(diagnostic.message).contains(std::string("'") + prefix))
        return true;
  return false;
}

/// Source that is right for the device as it reports itself is read so, even where its driver would refuse
/// it.
bool mayNeedGenericPointers(const Request& request, const Diagnostics& attempt) {
  return attempt.failed() && request.pointers == Pointers::AsReported &&
         request.dialect.hasUnreportedGenericPointers && request.job.options.languageVersion() >= 300 &&
         !request.dialect.defines(genericPointersMacro);
}

/// Passes on what Clang said, unless it was cut short.
void report(Diagnostics& attempt, const Observations& seen, Diagnostics& diagnostics) {
  if (seen.runawayMacro) {
    std::string limit = std::to_string(maxMacroExpansions / 1000000);
    diagnostics
        .fail(Status::Crash, "expansion-limit",
              "stopped at the limit of " + limit + " million macro expansions")
        .location = *seen.runawayMacro;
    return;
  }
  for (Diagnostic& diagnostic : attempt.all()) diagnostics.add(std::move(diagnostic));
}

void describeSource(const Request& request, const Observations& seen, FrontendResult& result,
                    Diagnostics& diagnostics) {
  // A recorded build is never asked for with other defines, so the branches not taken do not matter to it.
  bool readsAllBranches = !request.job.files || request.dialect.needsSourceText;
  ExpandedSource expanded = readsAllBranches ? expandIncludes(request, seen) : ExpandedSource();
  llvm::append_range(result.dependencies, expanded.dependencies);
  result.sourceHash = expanded.hash;
  result.assumptions = assumptionsOf(request, seen, expanded);
  result.sourceAssumptions = sourceAssumptionsOf(request, expanded, result.assumptions);
  result.source = std::move(expanded.source);
  result.sourceIsWhole = expanded.refusals.empty();
  if (!request.dialect.needsSourceText) return;
  for (Diagnostic& refusal : expanded.refusals) diagnostics.add(std::move(refusal));
  bool loaderDefines =
      request.job.goal == Goal::BundleEntry && request.job.target.kind == bundle::ArtifactKind::Source;
  if (!loaderDefines) result.source.text.insert(0, standaloneHeader(request.job, result.sourceAssumptions));
}

}  // namespace

FrontendResult read(const Request& original, llvm::LLVMContext& context, Diagnostics& diagnostics) {
  Request request = original;
  bool describes = request.job.goal == Goal::BundleEntry || request.dialect.needsSourceText;
  Detail detail = describes || diagnostics.enabled(warnings::unverifiableMacro) ? Detail::Everything
                                                                                : Detail::Dependencies;

  Observations seen;
  Diagnostics attempt;
  Generated generated = generateCode(request, context, detail, seen, attempt);
  if (generated.needsIntelFunctions) {
    request.intelFunctions = IntelFunctions::Declared;
    return read(request, context, diagnostics);
  }
  if (generated.hidesBuiltIns || missesFullHeader(request, attempt)) {
    request.builtIns = BuiltIns::FullHeader;
    return read(request, context, diagnostics);
  }
  if (generated.needsSkippedBody) {
    request.bodies = Bodies::All;
    return read(request, context, diagnostics);
  }
  if (!seen.runawayMacro && mayNeedGenericPointers(request, attempt)) {
    request.pointers = Pointers::Generic;
    return read(request, context, diagnostics);
  }
  report(attempt, seen, diagnostics);
  for (Diagnostic& diagnostic : generated.findings) diagnostics.add(std::move(diagnostic));

  FrontendResult result{attempt.failed() ? nullptr : std::move(generated.module), seen.dependencies};
  if (!result.module) return result;
  warnOfUnverifiableMacros(seen, request.job.options, diagnostics);
  if (describes) describeSource(request, seen, result, diagnostics);
  return result;
}

FrontendResult readUnchecked(const Request& request, Diagnostics& diagnostics) {
  Observations seen;
  Diagnostics attempt;
  followIncludes(request, seen, attempt);
  report(attempt, seen, diagnostics);
  FrontendResult result{nullptr, seen.dependencies};
  if (!diagnostics.failed()) describeSource(request, seen, result, diagnostics);
  return result;
}

std::string preprocess(const Request& request, std::vector<std::string>& dependencies,
                       Diagnostics& diagnostics) {
  Observations seen;
  Diagnostics attempt;
  std::string text = printPreprocessed(request, seen, attempt);
  report(attempt, seen, diagnostics);
  dependencies = std::move(seen.dependencies);
  return text;
}

}  // namespace oclc::frontend
