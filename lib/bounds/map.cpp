#include "bounds/map.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "base/assert.hpp"
#include "job/json.hpp"

namespace oclc::bounds {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Object, name, space, elementBytes, declaration)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Site, location, callers, action, builtIn, knowsObject)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(KernelMap, objects, sites)

namespace {

constexpr const char* mapProperty = "bounds";

}  // namespace

void attachMap(const Map& map, bundle::Artifact& artifact) {
  // CBOR, because a path need not be UTF-8.
  std::string bytes;
  nlohmann::json::to_cbor(nlohmann::json(map), bytes);
  artifact.properties.push_back({mapProperty, std::move(bytes)});
}

Map mapOf(const bundle::Artifact& artifact) {
  auto found = std::find_if(artifact.properties.begin(), artifact.properties.end(),
                            [](const bundle::Property& property) { return property.name == mapProperty; });
  OCLC_ASSERT(found != artifact.properties.end());
  return nlohmann::json::from_cbor(found->value).get<Map>();
}

}  // namespace oclc::bounds
