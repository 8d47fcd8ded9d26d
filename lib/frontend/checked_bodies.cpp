#include "frontend/checked_bodies.hpp"

#include <sys/mman.h>

#include <new>

namespace oclc::frontend {

CheckedBodies::CheckedBodies() {
  static_assert(Slot::is_always_lock_free, "a lock would not reach across processes");
  void* memory =
      mmap(nullptr, slotCount * sizeof(Slot), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
  slots_ = static_cast<Slot*>(memory);
}

CheckedBodies::~CheckedBodies() { munmap(slots_, slotCount * sizeof(Slot)); }

}  // namespace oclc::frontend
