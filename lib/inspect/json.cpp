#include "inspect/json.hpp"

#include <nlohmann/json.hpp>

#include "bundle/text.hpp"
#include "job/json.hpp"

namespace oclc::inspect {

using nlohmann::json;

std::string contentsJson(const Contents& contents) {
  json artifacts = json::array();
  for (const Item& item : contents.items) {
    json entry = item.artifact;
    entry["assumptions"].erase("identifiers");
    // As a number it would lose digits in most readers.
    entry["sourceHash"] = bundle::hex(item.artifact.sourceHash);
    entry.update(
        {{"size", item.bytes.size()}, {"storedSize", item.storedSize}, {"understood", item.understood}});
    if (item.sameAs) entry["sameAs"] = *item.sameAs;
    if (item.base) entry["base"] = *item.base;
    artifacts.push_back(std::move(entry));
  }
  json members{{"artifacts", artifacts}};
  if (contents.program) members["program"] = *contents.program;
  return documentText("oclc-contents", members);
}

std::string devicesJson(const device::Listing& listing, const std::vector<device::ChosenDevice>& shown) {
  json platforms = json::array();
  for (const device::Platform& platform : listing.platforms)
    platforms.push_back(
        {{"name", platform.name}, {"vendor", platform.vendor}, {"version", platform.version}});
  json devices = json::array();
  for (const device::ChosenDevice& chosen : shown) {
    devices.push_back(chosen.device);
    devices.back().update({{"number", chosen.index}, {"targets", suitableTargets(listing, chosen)}});
  }
  return documentText("oclc-devices", {{"platforms", platforms}, {"devices", devices}});
}

std::string documentText(const char* schema, const json& members) {
  json document = members;
  document.update({{"schema", schema}, {"schemaVersion", 1}});
  return document.dump(2, ' ', false, json::error_handler_t::replace) + "\n";
}

}  // namespace oclc::inspect
