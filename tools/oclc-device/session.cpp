#include "session.hpp"

#include <filesystem>
#include <fstream>

#include "loader/device_query.hpp"

namespace oclc::device_tool {
namespace {

/// The handles that clGetPlatformIDs or clGetDeviceIDs gives; none where it fails.
template <typename Handle, typename Query, typename... Leading>
std::vector<Handle> handles(Query query, Leading... leading) {
  cl_uint count = 0;
  if (query(leading..., 0, nullptr, &count) != CL_SUCCESS || count == 0) return {};
  std::vector<Handle> found(count);
  if (query(leading..., count, found.data(), nullptr) != CL_SUCCESS) return {};
  return found;
}

std::vector<cl_device_id> devicesOf(cl_platform_id platform) {
  return handles<cl_device_id>(clGetDeviceIDs, platform, CL_DEVICE_TYPE_ALL);
}

}  // namespace

void check(cl_int code, const std::string& call) {
  if (code != CL_SUCCESS) throw Refusal(call + " gave " + loader::errorName(code));
}

std::string readFile(const std::string& path) {
  std::string bytes(std::filesystem::file_size(path), '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), bytes.size()))
    throw std::runtime_error("cannot read '" + path + "'");
  return bytes;
}

void writeFile(const std::string& path, std::string_view bytes) {
  if (!std::ofstream(path, std::ios::binary).write(bytes.data(), bytes.size()).flush())
    throw std::runtime_error("cannot write '" + path + "'");
}

std::vector<cl_platform_id> Session::platforms() const {
  enter("listing devices");
  return handles<cl_platform_id>(clGetPlatformIDs);
}

Listing Session::list() const {
  Listing listing;
  for (cl_platform_id id : platforms()) {
    auto text = [&](cl_platform_info name) { return loader::queryText(clGetPlatformInfo, id, name); };
    Platform platform{text(CL_PLATFORM_NAME), text(CL_PLATFORM_VENDOR), text(CL_PLATFORM_VERSION)};
    enter("listing the devices of '" + platform.name + "'");
    for (cl_device_id device : devicesOf(id)) platform.devices.push_back(loader::queryDevice(device));
    listing.platforms.push_back(std::move(platform));
  }
  enter("loading again");
  listing.drivers = loadRegisteredDrivers();
  return listing;
}

cl_device_id Session::device(size_t index) const {
  for (cl_platform_id platform : platforms())
    for (cl_device_id device : devicesOf(platform))
      if (index-- == 0) return device;
  throw Refusal("the device is gone");
}

cl_context createContext(cl_device_id device) {
  auto* platform = loader::queryValue<cl_platform_id>(clGetDeviceInfo, device, CL_DEVICE_PLATFORM);
  const cl_context_properties properties[] = {CL_CONTEXT_PLATFORM,
                                              reinterpret_cast<cl_context_properties>(platform), 0};
  return create("clCreateContext", clCreateContext, properties, 1, &device, nullptr, nullptr);
}

}  // namespace oclc::device_tool
