#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "bundle/device.hpp"

namespace oclc::recording {

/// What the layer, which has no preprocessor, asks of oclc: which paths a source's includes may ask for.
/// `oclc --search-includes` reads it from standard input, and answers on standard output. Nothing here is
/// stored, and the functions that decode throw nlohmann::json::exception.
struct IncludeSearch {
  std::string source;
  std::string options;
  std::map<std::string, std::string> headers;  ///< The text of each embedded one.
  bundle::Device device;
};

std::string encode(const IncludeSearch& search);
IncludeSearch decodeSearch(std::string_view bytes);

/// The paths are those of Unit::files.
std::string encode(const std::set<std::string>& paths);
std::set<std::string> decodePaths(std::string_view bytes);

}  // namespace oclc::recording
