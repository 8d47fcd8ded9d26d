#include "recording/folder.hpp"

#include <nlohmann/json.hpp>

#include <cctype>
#include <filesystem>

#include "bundle/text.hpp"
#include "job/profile_file.hpp"
#include "recording/disk.hpp"
#include "recording/json.hpp"

namespace oclc::recording {
namespace {

using nlohmann::json;

constexpr const char* markerFile = "/recording.json";
constexpr const char* schema = "oclc-recording";
constexpr unsigned schemaVersion = 1;
constexpr std::string_view sightingPrefix = "on-";

template <typename Value>
Value readDocument(const std::string& path) try {
  return json::parse(readFile(path)).get<Value>();
} catch (const json::exception& error) {
  std::string message = error.what();
  throw Failure(Status::BadInput, "'" + path + "' is damaged: " + message.substr(message.find("] ") + 2));
}

}  // namespace

Folder::Folder(std::string path) : path_(std::move(path)) {
  while (path_.size() > 1 && path_.back() == '/') path_.pop_back();
  auto marker = isFile(path_ + markerFile) ? readDocument<json>(path_ + markerFile) : json();
  if (!marker.is_object() || marker["schema"] != schema)
    throw Failure(Status::BadInput,
                  "'" + path_ + "' is no recording; 'oclc record FOLDER -- PROGRAM' makes one");
  if (const json& version = marker["schemaVersion"]; version != schemaVersion)
    throw Failure(Status::BadInput, "the recording '" + path_ + "' has version " +
                                        (version.is_number() ? version.dump() : "unknown") +
                                        ", and this oclc reads version " + std::to_string(schemaVersion));
}

Folder Folder::create(const std::string& path) {
  if (!isFile(path + markerFile)) {
    // Git must not change the line ends of files that are known by their digests.
    for (const char* part : {"/builds", "/headers"}) keepFile(path + part + "/.gitattributes", "* -text\n");
    keepFile(path + markerFile, json{{"schema", schema}, {"schemaVersion", schemaVersion}}.dump(2) + "\n");
  }
  return Folder(path);
}

std::vector<std::string> Folder::builds(std::string_view prefix) const {
  std::vector<std::string> whole;
  for (std::string& name : namesIn(path_ + "/builds", prefix))
    if (isFile(descriptionPath(name))) whole.push_back(std::move(name));
  return whole;
}

Build Folder::read(const std::string& build) const {
  auto described = readDocument<Build>(descriptionPath(build));
  if (described.units.empty() || described.name() != build)
    throw Failure(Status::BadInput,
                  "'" + descriptionPath(build) +
                      "' was changed after it was recorded; remove its folder and record again");
  return described;
}

std::vector<Sighting> Folder::sightings(const std::string& build) const {
  std::vector<Sighting> all;
  for (const std::string& name : namesIn(buildPath(build), sightingPrefix))
    all.push_back(readDocument<Sighting>(buildPath(build) + "/" + name));
  return all;
}

std::optional<Sighting> Folder::sighting(const std::string& build, const std::string& device) const {
  if (!isFile(sightingPath(build, device))) return std::nullopt;
  return readDocument<Sighting>(sightingPath(build, device));
}

std::string Folder::sourcePath(const std::string& build, size_t unit) const {
  return buildPath(build) + "/source" + (unit == 0 ? "" : "-" + std::to_string(unit + 1)) + ".cl";
}

std::string Folder::headerPath(const std::string& digest, const std::string& name) const {
  return path_ + "/headers/" + digest + "/" + std::filesystem::path(name).filename().string();
}

std::string Folder::sightingPath(const std::string& build, const std::string& device) const {
  return buildPath(build).append("/").append(sightingPrefix) + device + ".json";
}

void Folder::addHeader(const std::string& name, std::string_view text) const {
  keepFile(headerPath(digestOf(text), name), text);
}

bool Folder::add(const Build& build, const std::vector<std::string_view>& sources) const {
  std::string description;
  try {
    description = json(build).dump(2) + "\n";
  } catch (const json::type_error&) {
    throw Failure(Status::BadInput, "its options, or the name of one of its headers, are not UTF-8");
  }
  const std::string name = build.name();
  for (size_t unit = 0; unit < sources.size(); ++unit) keepFile(sourcePath(name, unit), sources[unit]);
  // The description comes last, and makes the build a part of the recording.
  return !isFile(descriptionPath(name)) && keepFile(descriptionPath(name), description);
}

void Folder::add(const std::string& build, const Sighting& sighting) const {
  std::optional<Sighting> earlier = this->sighting(build, sighting.device);
  if (earlier &&
      (!sighting.outcome || (earlier->outcome && earlier->outcome->built == sighting.outcome->built)))
    return;
  keepFile(sightingPath(build, sighting.device),
           json(sighting).dump(2, ' ', false, json::error_handler_t::replace) + "\n");
}

std::string Folder::add(const bundle::Device& device) const {
  std::string name = nameOf(device);
  keepFile(profilePath(name), profileDocument(device));
  return name;
}

std::string nameOf(const bundle::Device& device) {
  constexpr size_t longestName = 32;
  std::string name;
  for (unsigned char c : device.name.substr(0, longestName) + " ")
    if (c < 128 && std::isalnum(c))
      name += static_cast<char>(std::tolower(c));
    else if (!name.empty() && name.back() != '-')
      name += '-';
  std::string text = device.platform + "\n" + device.name + "\n" + device.driverVersion + "\n";
  for (const std::string& extension : device.extensions) text += extension + " ";
  return name + digestOf(text).substr(0, 8);
}

}  // namespace oclc::recording
