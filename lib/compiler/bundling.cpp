#include "compiler/bundling.hpp"

#include "base/assert.hpp"
#include "base/failure.hpp"
#include "bundle/tuning.hpp"
#include "bundle/vendor.hpp"
#include "compiler/all_architectures.hpp"
#include "compiler/tuned_plan.hpp"

namespace oclc::compiler {

namespace {

/// The source may have changed since it was tuned.
void checkTuningHolds(const bundle::Tuning& tuning, const std::vector<bundle::Entry>& entries) {
  for (const bundle::LocalSize& local : tuning.localSizes) {
    bool isKnown = false;
    bool isThere = false;
    bool agrees = false;
    for (const bundle::Entry& entry : entries) {
      if (!isBuiltFor(tuning, entry.artifact)) continue;
      for (const bundle::Kernel& kernel : entry.artifact.reflection.kernels) {
        isKnown = true;
        isThere |= kernel.name == local.kernel;
        agrees |= kernel.name == local.kernel && !contradicts(local, kernel);
      }
    }
    if (isKnown && !agrees)
      throw Failure(Status::BadInput, "the tuning for '" + nameOf(tuning) + "' has " + describe(tuning) +
                                          ", but " +
                                          (isThere ? "'" + local.kernel + "' requires another local size"
                                                   : "there is no kernel '" + local.kernel + "'") +
                                          "; tune it again, or remove the entry");
  }
}

}  // namespace

bundle::Program programOf(const Plan& plan) {
  const Options& options = plan.common.options;
  bundle::Program program{stemOf(plan.common.inputs.front()), {}, options.defines, {}, options.specConstants};
  for (const std::string& option : driverOptions(options))
    (bundle::vendorOfOption(option) == bundle::Vendor::None ? program.options : program.vendorOptions)
        .push_back(option);
  for (const bundle::VariantAxis& axis : plan.variants)
    if (axis.values.empty())
      program.switches.push_back(axis.name);
    else
      program.variants.push_back(axis);
  for (const auto& [pattern, added] : plan.targetOptions)
    if (!added.settings.defines.empty() || !added.settings.options.empty())
      program.targetRules.push_back({pattern, added.settings});
  program.tunings = plan.tunings;
  return program;
}

std::string bundleOf(const Plan& plan, const std::vector<Result>& results, bundle::Compression compression) {
  OCLC_ASSERT(plan.common.goal == Goal::BundleEntry);
  std::vector<bundle::Entry> entries;
  entries.reserve(results.size());
  size_t taken = 0;
  auto addEntries = [&](const Plan& part) {
    for (size_t index = 0, count = countJobs(part); index < count; ++index) {
      const Result& result = results.at(taken++);
      Job job = jobOf(part, index);
      if (isSkipped(part, job, result)) continue;
      // A result may be cached, or shared with a job that got the same options in another way.
      bundle::Artifact& artifact =
          entries.emplace_back(bundle::Entry{result.artifact, result.bytes}).artifact;
      artifact.config = std::move(job.config);
      artifact.forTarget = std::move(job.forTarget);
    }
  };
  addEntries(plan);
  for (const Plan& tuned : tunedPlansOf(plan)) addEntries(tuned);
  OCLC_ASSERT(taken == results.size());
  for (const bundle::Tuning& tuning : plan.tunings) checkTuningHolds(tuning, entries);
  return bundle::write(programOf(plan), entries, compression);
}

}  // namespace oclc::compiler
