#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "device/protocol.hpp"
#include "loader/opencl.hpp"

namespace oclc::device_tool {

using namespace device;

/// A call that a driver refused. It becomes the answer's failure.
struct Refusal : std::runtime_error {
  using std::runtime_error::runtime_error;
};

void check(cl_int code, const std::string& call);

/// Calls a clCreate... function, whose last parameter takes its error code.
template <typename Function, typename... Leading>
auto create(const char* name, Function function, Leading... leading) {
  cl_int code = CL_SUCCESS;
  auto object = function(leading..., &code);
  check(code, name);
  return object;
}

std::string readFile(const std::string& path);
void writeFile(const std::string& path, std::string_view bytes);

/// The folder through which this process gets its requests.
class Session {
 public:
  explicit Session(std::string folder) : folder_(std::move(folder)) {}

  std::string path(const char* name) const { return folder_ + "/" + name; }
  /// Leaves word of what the driver is about to do.
  void enter(std::string_view stage) const { writeFile(path(stageFile), stage); }

  Listing list() const;
  cl_device_id device(size_t index) const;

 private:
  std::vector<cl_platform_id> platforms() const;

  std::string folder_;
};

/// The ICD loader passes over a driver that does not load, and says nothing. This tries each again.
std::vector<RegisteredDriver> loadRegisteredDrivers();

cl_context createContext(cl_device_id device);

void profile(const Session& session, const ProfileRequest& request, ProfileAnswer& answer);
void build(const Session& session, const BuildRequest& request, BuildAnswer& answer);

}  // namespace oclc::device_tool
