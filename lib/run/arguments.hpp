#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/failure.hpp"
#include "device/protocol.hpp"
#include "run/elements.hpp"
#include "run/sizes.hpp"

namespace oclc::run {

inline constexpr size_t maxBufferBytes = size_t(4) << 30;

/// What a kernel argument is to hold.
struct Value {
  std::string name;  ///< Its position, counted from 0, where the kernel keeps no names.
  ElementType type;
  device::Binding binding = device::Binding::Value;
  std::string bytes;
  Size extent;            ///< Of an image, or of local memory, where none means one element a work-item.
  bool linear = false;    ///< Of a sampler.
  bool writable = false;  ///< Whether it is a buffer or an image that the kernel may change.
};

struct ValueSources {
  Size global;  ///< The default size of buffers and images.
  uint64_t seed = 1;
  std::function<std::string(const std::string& path)> readFile;
};

/// One value for each of the kernel's arguments. A word is VALUE, for the first argument that has none, or
/// NAME=VALUE. docs/run.md lists the values.
std::vector<Value> bindArguments(const bundle::Kernel& kernel, const std::vector<std::string>& words,
                                 const ValueSources& sources);

}  // namespace oclc::run
