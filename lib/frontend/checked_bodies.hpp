#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

namespace oclc::frontend {

/// The function bodies in which Clang has found nothing to report, each by a hash of all that decides that.
/// Processes that are forked later share the set. It has a fixed size, so it may forget.
class CheckedBodies {
 public:
  CheckedBodies();
  ~CheckedBodies();
  CheckedBodies(const CheckedBodies&) = delete;
  CheckedBodies& operator=(const CheckedBodies&) = delete;

  bool contains(uint64_t key) const { return key && slots_[key % slotCount] == key; }
  void add(uint64_t key) { slots_[key % slotCount] = key; }

 private:
  using Slot = std::atomic<uint64_t>;
  static constexpr size_t slotCount = size_t(1) << 18;
  Slot* slots_;
};

}  // namespace oclc::frontend
