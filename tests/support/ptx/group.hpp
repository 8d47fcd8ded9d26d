#pragma once

#include "thread.hpp"

namespace ptx {

inline constexpr size_t warpSize = 32;

/// Runs the threads of one work-group, in the order of their linear ids, to their end. Each goes as far alone
/// as it can, so that a missing barrier shows. Waiting for ever is a fault.
void runGroup(std::vector<Thread>& threads);

}  // namespace ptx
