#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace oclc::frontend {

/// What Clang has made of function bodies, each by a hash of all that decides that. Processes that are forked
/// later share the table. It has a fixed size, so it may forget.
class CheckedBodies {
 public:
  enum class State : uint8_t {
    Unknown,
    Claimed,  ///< A job is checking it, or has died of that.
    Clean,    ///< It has nothing to report, and does not matter to the rest of its file.
    Unclean,
  };

  CheckedBodies();
  ~CheckedBodies();
  CheckedBodies(const CheckedBodies&) = delete;
  CheckedBodies& operator=(const CheckedBodies&) = delete;

  State stateOf(uint64_t key) const {
    uint64_t slot = slots_[key % slotCount];
    return slot / slotCount == key / slotCount ? State(slot % slotCount) : State::Unknown;
  }

  /// A slot's place gives the key's low bits, which leaves room for the state.
  void set(uint64_t key, State state) { slots_[key % slotCount] = key - key % slotCount + uint64_t(state); }

 private:
  using Slot = std::atomic<uint64_t>;
  static constexpr size_t slotCount = size_t(1) << 18;
  Slot* slots_;
};

/// Whether a job passes over a body that another is still checking. Workers that start on the same headers
/// keep in step, so otherwise each would check them all.
enum class Claims { Trusted, Ignored };

/// Settles which bodies one parse checks itself.
class BodyChecks {
 public:
  BodyChecks(CheckedBodies& bodies, Claims claims) : bodies_(bodies), claims_(claims) {}

  /// Returns whether the body may be passed over, provided that claimsHold() in the end.
  bool leaveToOthers(uint64_t key);

  void begin(uint64_t key);
  void end(uint64_t key, bool isClean);

  /// Whether each body that was left to others has turned out clean. Waits for them, but no longer than
  /// parsing again would take.
  bool claimsHold();

 private:
  using Clock = std::chrono::steady_clock;

  void collectVerdicts();

  CheckedBodies& bodies_;
  Claims claims_;
  Clock::time_point started_ = Clock::now();
  std::vector<uint64_t> awaited_;
  bool hold_ = true;
};

}  // namespace oclc::frontend
