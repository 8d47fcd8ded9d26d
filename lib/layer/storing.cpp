#include "layer/storing.hpp"

#include "bundle/text.hpp"
#include "layer/compiler_process.hpp"
#include "recording/environment.hpp"
#include "recording/include_search.hpp"

namespace oclc::layer {

Snapshot storeHeaders(const recording::Folder& folder, const Request& request,
                      const std::vector<bundle::Device>& devices) {
  std::set<std::string> paths;
  if (request.mayReadFiles())
    for (const bundle::Device& device : devices)
      paths.merge(recording::decodePaths(askCompiler(
          {recording::services::searchIncludes},
          encode(recording::IncludeSearch{request.source, request.options, request.headers, device}))));
  Snapshot snapshot = snapshotOf(request, paths);
  for (const auto& [name, text] : request.headers) folder.addHeader(name, text);
  for (const auto& [path, text] : snapshot.files) folder.addHeader(path, text);
  return snapshot;
}

void describeKernels(cl_program program, recording::Outcome& outcome) {
  using recording::Outcome;
  for (const std::string& name : bundle::split(loader::kernelNames(program), ";")) {
    Outcome::Kernel& described = outcome.kernels.emplace_back(Outcome::Kernel{name});
    cl_kernel kernel = next().clCreateKernel(program, name.c_str(), nullptr);
    if (!kernel) continue;
    described.attributes = loader::queryText(next().clGetKernelInfo, kernel, CL_KERNEL_ATTRIBUTES);
    size_t size = 0;
    if (next().clGetKernelArgInfo(kernel, 0, CL_KERNEL_ARG_NAME, 0, nullptr, &size) ==
        CL_KERNEL_ARG_INFO_NOT_AVAILABLE)
      outcome.namesArguments = false;
    next().clReleaseKernel(kernel);
  }
}

}  // namespace oclc::layer
