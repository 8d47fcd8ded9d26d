#include "device/protocol.hpp"

#include <nlohmann/json.hpp>

#include "job/json.hpp"

namespace oclc::device {

static void to_json(nlohmann::json&, const ListRequest&) {}
static void from_json(const nlohmann::json&, ListRequest&) {}
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Platform, name, vendor, version, devices)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RegisteredDriver, file, loadError)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Listing, platforms, drivers)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ProfileAnswer, failure, document)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ProfileRequest, device)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BuildAnswer, failure, log, kernels)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BuildRequest, device, form, input, options, output)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LaunchArgument, binding, input, output, localBytes, extent, linear)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LaunchAnswer, failure, origin, workGroupLimit, localMemory)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LaunchRequest, device, bundle, defines, options, kernel, global, local,
                                   arguments)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TimeAnswer, failure, nanoseconds)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TimeRequest, repeats)

// CBOR, because a driver's text need not be UTF-8.
template <typename Message>
std::string encode(const Message& message) {
  std::string bytes;
  nlohmann::json::to_cbor(nlohmann::json(message), bytes);
  return bytes;
}

template <typename Message>
Message decode(std::string_view bytes) {
  return nlohmann::json::from_cbor(bytes).get<Message>();
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define OCLC_EXCHANGE(Request)                         \
  template std::string encode(const Request&);         \
  template std::string encode(const Request::Answer&); \
  template Request decode<Request>(std::string_view);  \
  template Request::Answer decode<Request::Answer>(std::string_view);
// NOLINTEND(bugprone-macro-parentheses)
OCLC_EXCHANGE(ListRequest)
OCLC_EXCHANGE(ProfileRequest)
OCLC_EXCHANGE(BuildRequest)
OCLC_EXCHANGE(LaunchRequest)
OCLC_EXCHANGE(TimeRequest)

}  // namespace oclc::device
