#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "bundle/artifact.hpp"
#include "job/diagnostic.hpp"

// What a kernel with bounds checks and its host agree on. Such a kernel has one more argument, the log: a
// global buffer of one 64-bit size for each of the other arguments, and then one Record for each site.
namespace oclc::bounds {

/// Memory that a pointer may point into.
struct Object {
  std::string name;   ///< Empty for what the source does not name, such as a literal.
  std::string space;  ///< "global", "constant", "local" or "private". Empty for the null pointer.
  uint64_t elementBytes = 0;
  Location declaration;
};

/// One access that is checked.
struct Site {
  Location location;
  std::vector<Location> callers;  ///< Innermost first.
  std::string action;             ///< "reads", "writes" or "updates".
  std::string builtIn;            ///< Empty for a plain access.
  bool knowsObject = true;        ///< If not, the object is the one that is nearest to the address.
};

struct KernelMap {
  std::vector<Object> objects;
  std::vector<Site> sites;
};

/// By the name of the kernel.
using Map = std::map<std::string, KernelMap>;

/// The first bad access of a site, and how many there were.
struct Record {
  uint32_t count;  ///< It stops a little above mostCounted.
  uint32_t object;
  int64_t offset;
  uint64_t bytes;
  uint64_t objectBytes;
  std::array<uint64_t, 3> workItem;
};

inline constexpr uint32_t mostCounted = 1000000;

void attachMap(const Map& map, bundle::Artifact& artifact);
Map mapOf(const bundle::Artifact& artifact);

}  // namespace oclc::bounds
