#include "report/metrics.hpp"

namespace oclc::report {

std::map<std::string, Usage> measure(const Result& result) {
  std::map<std::string, Usage> kernels;
  // A job that went over a budget has failed, yet has its artifact.
  if (result.status != Status::Done && result.bytes.empty()) return kernels;
  for (const bundle::Kernel& kernel : result.artifact.reflection.kernels) {
    const bundle::Resources& used = kernel.resources;
    std::optional<uint64_t> size = used.codeBytes;
    if (!size && !result.bytes.empty()) size = result.bytes.size();
    std::array<std::optional<uint64_t>, metrics.size()> values{used.registers,
                                                               used.scalarRegisters,
                                                               used.spillBytes,
                                                               used.privateBytes,
                                                               used.localBytes.value_or(kernel.localMemory),
                                                               kernel.constantMemory,
                                                               size};
    for (size_t i = 0; i < metrics.size(); ++i)
      if (values[i]) kernels[kernel.name][metrics[i].name] = *values[i];
  }
  return kernels;
}

}  // namespace oclc::report
