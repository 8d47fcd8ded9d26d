#include "frontend/checked_bodies.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <new>
#include <thread>

namespace oclc::frontend {

using State = CheckedBodies::State;

CheckedBodies::CheckedBodies() {
  static_assert(Slot::is_always_lock_free, "a lock would not reach across processes");
  void* memory =
      mmap(nullptr, slotCount * sizeof(Slot), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
  slots_ = static_cast<Slot*>(memory);
}

CheckedBodies::~CheckedBodies() { munmap(slots_, slotCount * sizeof(Slot)); }

bool BodyChecks::leaveToOthers(uint64_t key) {
  // At once, for the table may soon forget them.
  collectVerdicts();
  State state = bodies_.stateOf(key);
  if (state != State::Claimed || claims_ == Claims::Ignored) return state == State::Clean;
  awaited_.push_back(key);
  return true;
}

void BodyChecks::begin(uint64_t key) {
  if (bodies_.stateOf(key) == State::Unknown) bodies_.set(key, State::Claimed);
}

void BodyChecks::end(uint64_t key, bool isClean) {
  bodies_.set(key, isClean ? State::Clean : State::Unclean);
}

bool BodyChecks::claimsHold() {
  Clock::time_point deadline = Clock::now() + (Clock::now() - started_);
  for (collectVerdicts(); hold_ && !awaited_.empty() && Clock::now() < deadline; collectVerdicts())
    std::this_thread::sleep_for(std::chrono::microseconds(100));
  return hold_ && awaited_.empty();
}

void BodyChecks::collectVerdicts() {
  auto isSettled = [&](uint64_t key) {
    State state = bodies_.stateOf(key);
    hold_ &= state == State::Claimed || state == State::Clean;
    return state != State::Claimed;
  };
  awaited_.erase(std::remove_if(awaited_.begin(), awaited_.end(), isSettled), awaited_.end());
}

}  // namespace oclc::frontend
