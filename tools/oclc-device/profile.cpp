#include "job/profile_file.hpp"
#include "loader/driver.hpp"
#include "session.hpp"

namespace oclc::device_tool {
namespace {

/// Nothing where the driver does not know the query.
template <typename Function, typename... Leading>
std::optional<QueryAnswer> answerOf(Query::Type type, Function function, Leading... leading) {
  if (size_t size = 0; function(leading..., 0, nullptr, &size) != CL_SUCCESS) return std::nullopt;
  switch (type) {
    case Query::Type::Text: return loader::queryText(function, leading...);
    case Query::Type::Uint: return uint64_t{loader::queryValue<cl_uint>(function, leading...)};
    case Query::Type::Ulong: return uint64_t{loader::queryValue<cl_ulong>(function, leading...)};
    case Query::Type::Size: return uint64_t{loader::queryValue<size_t>(function, leading...)};
    case Query::Type::Sizes: break;
  }
  std::vector<size_t> sizes = loader::queryList<size_t>(function, leading...);
  return std::vector<uint64_t>(sizes.begin(), sizes.end());
}

}  // namespace

void profile(const Session& session, const ProfileRequest& request, ProfileAnswer& answer) {
  cl_device_id device = session.device(request.device);
  auto* platform = loader::queryValue<cl_platform_id>(clGetDeviceInfo, device, CL_DEVICE_PLATFORM);
  session.enter("building an empty kernel");
  loader::Driver driver(createContext(device), device);
  loader::Build built = driver.build(bundle::ArtifactKind::Source, "kernel void empty(void) {}", "", {});
  // A device need not have a compiler.
  cl_kernel kernel = built.program ? clCreateKernel(built.program.get(), "empty", nullptr) : nullptr;

  QueryAnswers answers;
  for (const auto& [name, number, subject, type] : profileQueries()) {
    std::optional<QueryAnswer> found = subject == Query::Subject::Platform
                                           ? answerOf(type, clGetPlatformInfo, platform, number)
                                       : subject == Query::Subject::Device
                                           ? answerOf(type, clGetDeviceInfo, device, number)
                                           : answerOf(type, clGetKernelWorkGroupInfo, kernel, device, number);
    if (found) answers[name] = *found;
  }
  answer.document = profileDocument(driver.device(), answers);
}

}  // namespace oclc::device_tool
