#include "recording/include_search.hpp"

#include "job/json.hpp"
#include "job/json_members.hpp"

namespace oclc::recording {
namespace {

// CBOR, because source need not be UTF-8.
std::string asCbor(const nlohmann::json& value) {
  std::string bytes;
  nlohmann::json::to_cbor(value, bytes);
  return bytes;
}

}  // namespace

OCLC_DEFINE_JSON(IncludeSearch, source, options, headers, device)

std::string encode(const IncludeSearch& search) { return asCbor(search); }
IncludeSearch decodeSearch(std::string_view bytes) { return nlohmann::json::from_cbor(bytes); }

std::string encode(const std::set<std::string>& paths) { return asCbor(paths); }
std::set<std::string> decodePaths(std::string_view bytes) { return nlohmann::json::from_cbor(bytes); }

}  // namespace oclc::recording
