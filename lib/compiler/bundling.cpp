#include "compiler/bundling.hpp"

#include "base/assert.hpp"
#include "bundle/vendor.hpp"
#include "compiler/all_architectures.hpp"
#include "compiler/tuned_plan.hpp"

namespace oclc::compiler {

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
  for (const Plan& part : partsOf(plan))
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
  OCLC_ASSERT(taken == results.size());
  return bundle::write(programOf(plan), entries, compression);
}

}  // namespace oclc::compiler
