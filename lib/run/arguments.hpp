#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/failure.hpp"
#include "run/value.hpp"

namespace oclc::run {

inline constexpr size_t maxBufferBytes = size_t(4) << 30;

struct ValueSources {
  Size global;  ///< The default size of buffers and images. None where the variants disagree on it.
  Macros macros;
  uint64_t seed = 1;
  std::function<std::string(const std::string& path)> readFile;
};

/// One value for each of the kernel's arguments. A word is VALUE, for the first argument that has none, or
/// NAME=VALUE. docs/run.md lists the values.
std::vector<Value> bindArguments(const bundle::Kernel& kernel, const std::vector<std::string>& words,
                                 const ValueSources& sources);

}  // namespace oclc::run
