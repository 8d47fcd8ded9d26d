#include "job/profile_file.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>

#include "job/json.hpp"

namespace oclc {
namespace {

using nlohmann::json;

constexpr const char* schema = "oclc-profile";
constexpr unsigned schemaVersion = 1;
constexpr size_t maxFileBytes = 1 << 20;  // A real one takes 3 KiB.

struct ShippedProfile {
  const char* name;
  const char* document;
};

constexpr ShippedProfile shippedProfiles[] = {
#include "shipped_profiles.inc"
};

/// A default in place of one of these would misjudge kernels without a word.
constexpr const char* requiredMembers[] = {"version",           "languageVersions", "extensions",
                                           "imageSupport",      "localMemorySize",  "constantBufferSize",
                                           "constantArguments", "parameterSize",    "workGroupSize",
                                           "workItemSizes"};

[[noreturn]] void reject(const std::string& origin, const std::string& fault) {
  throw usageError("profile '" + origin + "' " + fault);
}

/// Whether a Device holds exactly this value, as it does not for a wrong type, a fraction or a huge number.
bool fits(const std::string& member, const json& value) {
  auto isNegative = [](const json& item) { return item.is_number() && item.get<double>() < 0; };
  try {
    json held = json{{member, value}}.get<bundle::Device>();
    return !held.contains(member) ||
           (held[member] == value && std::none_of(value.begin(), value.end(), isNegative));
  } catch (const json::exception&) {
    return false;
  }
}

bool isIdentifier(const std::string& name) {
  auto isPart = [](unsigned char c) { return std::isalnum(c) || c == '_'; };
  return !name.empty() && !std::isdigit(static_cast<unsigned char>(name[0])) &&
         std::all_of(name.begin(), name.end(), isPart);
}

void checkValues(const bundle::Device& device, const std::string& origin) {
  std::vector<uint32_t> versions{device.version};
  for (const auto* list : {&device.languageVersions, &device.spirvVersions})
    versions.insert(versions.end(), list->begin(), list->end());
  for (uint32_t version : versions)
    if (version < 100) reject(origin, "has the version " + std::to_string(version) + "; write 1.2 as 120");
  for (const auto* list : {&device.extensions, &device.features})
    for (const std::string& name : *list)
      if (!isIdentifier(name))
        reject(origin, "lists '" + name + "', which is no extension's or feature's name");
  if (device.addressBits != 0 && device.addressBits != 32 && device.addressBits != 64)
    reject(origin,
           "has " + std::to_string(device.addressBits) + " address bits; write 32, 64, or 0 for either");
}

/// A query that this release does not know is left aside.
QueryAnswers parseQueries(const json& members, const std::string& origin) {
  if (!members.is_object() && !members.is_null()) reject(origin, "has 'queries' that are no JSON object");
  QueryAnswers answers;
  for (const Query& query : profileQueries()) {
    if (!members.contains(query.name)) continue;
    const json& value = members[query.name];
    auto isNumber = [&](const json& item) {
      return item.is_number_unsigned() && (query.type != Query::Type::Uint || item <= UINT32_MAX);
    };
    bool isText = query.type == Query::Type::Text;
    bool isList = query.type == Query::Type::Sizes;
    if (isText && value.is_string())
      answers[query.name] = value.get<std::string>();
    else if (isList && value.is_array() && std::all_of(value.begin(), value.end(), isNumber))
      answers[query.name] = value.get<std::vector<uint64_t>>();
    else if (!isText && !isList && isNumber(value))
      answers[query.name] = value.get<uint64_t>();
    else
      reject(origin, std::string("gives '") + query.name + "' a value that it cannot have: " + value.dump());
  }
  return answers;
}

json parseJson(std::string_view text, const std::string& origin) {
  auto refuseDepth = [&](int depth, json::parse_event_t, json&) {
    if (depth > 16) reject(origin, "is nested more than 16 levels deep");
    return true;
  };
  try {
    return json::parse(text, refuseDepth);
  } catch (const json::exception& error) {
    std::string message = error.what();
    reject(origin, "is not JSON: " + message.substr(message.find("] ") + 2));
  }
}

std::string readProfileFile(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file && errno == ENOENT) {
    std::string names;
    for (const std::string& name : shippedProfileNames()) names += (names.empty() ? "" : ", ") + name;
    reject(path, "is neither a file nor one of " + names);
  }
  std::string text(maxFileBytes + 1, '\0');
  if (!file || file.read(text.data(), text.size()).bad())
    reject(path, std::string("cannot be read: ") + std::strerror(errno));
  text.resize(file.gcount());
  if (text.size() > maxFileBytes) reject(path, "is larger than the limit of 1 MiB");
  return text;
}

}  // namespace

std::string profileDocument(const bundle::Device& device, const QueryAnswers& queries) {
  nlohmann::ordered_json document{{"schema", schema}, {"schemaVersion", schemaVersion}};
  document["device"] = json(device);
  for (const auto& query : queries)
    std::visit([&](const auto& answer) { document["queries"][query.first] = answer; }, query.second);
  return document.dump(2, ' ', false, json::error_handler_t::replace) + "\n";
}

Profile parseProfile(std::string_view text, const std::string& origin) {
  json document = parseJson(text, origin);
  if (!document.is_object() || document["schema"] != schema || !document["device"].is_object())
    reject(origin, "is not a device's profile; 'oclc devices --save-profile FILE' writes one");
  if (const json& version = document["schemaVersion"]; version != schemaVersion)
    reject(origin, "has schema version " + version.dump() + ", and this oclc reads version " +
                       std::to_string(schemaVersion));

  const json& members = document["device"];
  for (const char* member : requiredMembers)
    if (!members.contains(member)) reject(origin, std::string("lacks the device's '") + member + "'");
  for (const auto& [member, value] : members.items())
    if (!fits(member, value))
      reject(origin, "gives '" + member + "' a value that it cannot have: " + value.dump());
  auto device = members.get<bundle::Device>();
  checkValues(device, origin);
  return {std::filesystem::path(origin).stem().string(), origin, device,
          parseQueries(document["queries"], origin)};
}

std::vector<std::string> shippedProfileNames() {
  std::vector<std::string> names;
  for (const ShippedProfile& profile : shippedProfiles) names.emplace_back(profile.name);
  std::sort(names.begin(), names.end());
  return names;
}

Profile loadProfile(const std::string& argument) {
  // A minimum's name may spell out that it is the full profile's.
  std::string name = argument == "opencl-1.2-full" || argument == "opencl-3.0-full"
                         ? argument.substr(0, argument.rfind('-'))
                         : argument;
  for (const ShippedProfile& shipped : shippedProfiles) {
    if (name != shipped.name) continue;
    Profile profile = parseProfile(shipped.document, argument);
    profile.name = name;
    return profile;
  }
  return parseProfile(readProfileFile(argument), argument);
}

}  // namespace oclc
