#pragma once

#include <string>

#include "device/protocol.hpp"
#include "run/elements.hpp"
#include "run/sizes.hpp"

namespace oclc::run {

/// What a kernel argument holds.
struct Value {
  std::string name;  ///< Its position, counted from 0, where the kernel keeps no names.
  ElementType type;
  device::Binding binding = device::Binding::Value;
  std::string bytes;
  /// In elements, the fastest dimension first. For local memory, none means one element a work-item. A buffer
  /// may have none.
  Size extent;
  bool linear = false;    ///< Of a sampler.
  bool writable = false;  ///< Whether it is a buffer or an image that the kernel may change.

  size_t countElements() const { return bytes.size() / type.size(); }
};

}  // namespace oclc::run
