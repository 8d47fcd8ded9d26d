#include "layer/request.hpp"

#include <sys/stat.h>

#include <cstring>
#include <regex>

#include "base/failure.hpp"
#include "bundle/text.hpp"
#include "loader/includes.hpp"
#include "loader/spirv.hpp"
#include "recording/disk.hpp"

namespace oclc::layer {
namespace {

using recording::digestOf;
using recording::workingFolder;

size_t occurrences(std::string_view text, std::string_view name) {
  const std::string joined = loader::withoutLineSplices(text);
  size_t count = 0;
  for (size_t at = 0; (at = joined.find(name, at)) != std::string::npos; ++at) ++count;
  return count;
}

/// Some applications end their source with a constant of a random name, to defeat a driver's cache. A name
/// that stands nowhere else in a whole program means nothing, so any other may take its place. Should a macro
/// paste the name together after all, the source with the other name does not compile, and is never served.
class FinalConstant {
 public:
  explicit FinalConstant(const Request& request) : source_(request.source) {
    constexpr size_t longestLine = 256;
    static const auto* declaration =
        new std::regex(R"(\n[ \t]*(?:__)?constant[ \t]+\w+[ \t]+([A-Za-z]\w*)[ \t]*=[ \t]*\d+[ \t]*;\s*$)");
    // Another object of a link could declare it.
    if (request.step != Request::Step::Build || request.isIl()) return;
    std::smatch match;
    if (!std::regex_search(source_.end() - std::min(source_.size(), longestLine), source_.end(), match,
                           *declaration))
      return;
    if (occurrences(source_, match.str(1)) != 1 || occurrences(request.options, match.str(1)) != 0) return;
    name_ = match.str(1);
    place_ = match[1].first - source_.begin();
  }

  /// Renames it, unless one of the files names it.
  std::string source(const std::map<std::string, std::string>& files) const {
    if (name_.empty()) return source_;
    for (const auto& [path, text] : files)
      if (occurrences(text, name_) != 0) return source_;
    return std::string(source_).replace(place_, name_.size(), "oclc_unused_constant");
  }

 private:
  const std::string& source_;
  std::string name_;
  size_t place_ = 0;
};

recording::Unit unitOf(const Request& request, const std::string& source) {
  recording::Unit unit{digestOf(source), request.options};
  for (const auto& [name, text] : request.headers) unit.headers[name] = digestOf(text);
  return unit;
}

std::string placeOnDisk(const std::string& path, const std::vector<std::string>& includeFolders) {
  if (bundle::isWithin(path, workingFolder)) return "." + path.substr(workingFolder.size());
  for (size_t i = 0; i < includeFolders.size(); ++i)
    if (std::string folder = recording::includeFolder(i); bundle::isWithin(path, folder))
      return includeFolders[i] + path.substr(folder.size());
  return path;
}

/// Some drivers look in the working folder first, and some never do.
void refuseRivalHeaders(const Snapshot& snapshot, const std::vector<std::string>& includeFolders) {
  for (const auto& [path, text] : snapshot.files) {
    if (!bundle::isWithin(path, workingFolder)) continue;
    for (const std::string& folder : includeFolders) {
      std::string rival = folder + path.substr(workingFolder.size());
      if (recording::isFile(rival) && recording::readFile(rival) != text)
        throw Failure(Status::BadInput, "some drivers would include '" + placeOnDisk(path, {}) +
                                            "', and others '" + rival + "'");
    }
  }
}

}  // namespace

std::string joinSource(cl_uint count, const char** strings, const size_t* lengths) {
  std::string text;
  for (cl_uint i = 0; i < count; ++i)
    text.append(strings[i], lengths && lengths[i] != 0 ? lengths[i] : std::strlen(strings[i]));
  return text.erase(text.find_last_not_of('\0') + 1);  // A length often counts it.
}

bool createsLibrary(const char* options) {
  return options && bundle::contains(bundle::split(options, " \t\r\n"), "-create-library");
}

bool Request::isIl() const { return loader::isSpirv(source); }

bool Request::mayReadFiles() const { return !isIl() && loader::mayReadFiles(source); }

std::set<std::string> Request::prefixes() const {
  return {unitOf(*this, source).prefix(), unitOf(*this, FinalConstant(*this).source({})).prefix()};
}

Snapshot snapshotOf(const Request& request, const std::set<std::string>& paths) {
  auto hasNul = [](const std::string& text) { return text.find('\0') != std::string::npos; };
  if ((hasNul(request.source) && !request.isIl()) ||
      std::any_of(request.headers.begin(), request.headers.end(),
                  [&](const auto& header) { return hasNul(header.second); }))
    throw Failure(Status::BadInput, "its source has a NUL byte, at which some drivers stop");
  const std::vector<std::string> includeFolders = recording::includeFoldersOf(request.options);
  Snapshot snapshot;
  std::map<std::string, std::string> found;
  std::map<std::pair<dev_t, ino_t>, std::string> firstPaths;
  for (const std::string& path : paths) {
    const std::string place = placeOnDisk(path, includeFolders);
    struct stat status {};
    if (stat(place.c_str(), &status) != 0)
      found[path] = recording::found::nothing;
    else if (auto [first, isNew] = firstPaths.try_emplace({status.st_dev, status.st_ino}, path); !isNew)
      found[path] = std::string(recording::found::sameAs) + first->second;
    else if (S_ISDIR(status.st_mode))
      found[path] = recording::found::folder;
    else
      found[path] = digestOf(snapshot.files[path] = recording::readFile(place));
  }
  refuseRivalHeaders(snapshot, includeFolders);
  snapshot.source = FinalConstant(request).source(snapshot.files);
  snapshot.unit = unitOf(request, snapshot.source);
  snapshot.unit.files = std::move(found);
  return snapshot;
}

}  // namespace oclc::layer
