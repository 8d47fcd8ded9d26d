#include "compiler/bundling.hpp"

#include "base/assert.hpp"

namespace oclc::compiler {

std::string bundleOf(const Plan& plan, const std::vector<Result>& results, bundle::Compression compression) {
  const Job& job = plan.common;
  OCLC_ASSERT(job.goal == Goal::BundleEntry && results.size() == countJobs(plan));
  std::vector<bundle::Entry> entries;
  entries.reserve(results.size());
  for (const Result& result : results) entries.push_back({result.artifact, result.bytes});
  return bundle::write({stemOf(job.inputs.front()), driverOptions(job.options), job.options.defines,
                        plan.variants, job.options.specConstants},
                       entries, compression);
}

}  // namespace oclc::compiler
