#include "group.hpp"

#include <optional>
#include <stdexcept>

#include "arithmetic.hpp"

namespace ptx {
namespace {

struct Waiting {
  Thread* thread;
  const Instruction* at;  ///< Null once it has ended.

  uint64_t operand(size_t index) const { return thread->read(at->operands.at(index)); }
  bool isAtBarrier() const {
    return at && (at->opcode == "bar" || at->opcode == "barrier") && !at->has("warp");
  }
};
using Warp = std::vector<Waiting>;

uint64_t shuffled(const Warp& warp, size_t lane, uint32_t mask) {
  const Waiting& own = warp[lane];
  const uint64_t given = own.operand(2) % warpSize;
  const uint64_t from = own.at->has("idx")    ? given
                        : own.at->has("bfly") ? lane ^ given
                        : own.at->has("up")   ? lane - given
                                              : lane + given;
  if (from >= warpSize) return own.operand(1);
  return mask >> from & 1 ? warp[from].operand(1) : uint64_t(-1) / 0xFF * garbage;
}

/// Of a vote, a reduction or a shuffle.
uint64_t resultIn(const Warp& warp, size_t lane, uint32_t mask) {
  const Instruction& instruction = *warp[lane].at;
  if (instruction.opcode == "shfl") return shuffled(warp, lane, mask);
  std::optional<uint64_t> result;
  bool carry = false;
  for (size_t other = 0; other < warp.size(); ++other) {
    if (!(mask >> other & 1)) continue;
    uint64_t value = warp[other].operand(1);
    result = instruction.has("ballot") ? result.value_or(0) | value << other
             : result ? computeInteger(instruction.modifiers.at(1), instruction, {*result, value}, carry)
                      : value;
  }
  return result.value_or(0);
}

template <typename Condition>
uint32_t lanesWhere(const Warp& warp, Condition holds) {
  uint32_t mask = 0;
  for (size_t lane = 0; lane < warp.size(); ++lane) mask |= uint32_t(holds(warp[lane])) << lane;
  return mask;
}

template <typename ResultOf>
void complete(const Warp& warp, uint32_t mask, ResultOf resultOf) {
  std::map<size_t, uint64_t> results;
  for (size_t lane = 0; lane < warp.size(); ++lane)
    if (mask >> lane & 1) results[lane] = warp[lane].at->opcode == "bar" ? 0 : resultOf(lane);
  for (auto [lane, result] : results) {
    if (warp[lane].at->opcode != "bar") warp[lane].thread->write(warp[lane].at->operands.at(0), result);
    warp[lane].thread->pass();
  }
}

/// Completes one instruction of the warp's own. Returns whether there was one.
bool advance(const Warp& warp) {
  const Thread* earliestQuery = nullptr;
  for (size_t lane = 0; lane < warp.size(); ++lane) {
    const Waiting& own = warp[lane];
    if (!own.at || own.isAtBarrier()) continue;
    if (own.at->opcode == "activemask") {
      if (!earliestQuery || own.thread->position() < earliestQuery->position()) earliestQuery = own.thread;
      continue;
    }
    const uint32_t named = own.operand(own.at->operands.size() - 1);
    if (!(named >> lane & 1) || uint64_t(named) >> warp.size())
      throw std::runtime_error("line " + std::to_string(own.at->line) + ": the mask names the wrong lanes");
    const uint32_t mask = named & lanesWhere(warp, [](const Waiting& other) { return other.at != nullptr; });
    auto hasArrived = [&](const Waiting& other) {
      return other.at && other.at->opcode == own.at->opcode && other.at->modifiers == own.at->modifiers;
    };
    if (mask & ~lanesWhere(warp, hasArrived)) continue;
    complete(warp, mask, [&](size_t each) { return resultIn(warp, each, mask); });
    return true;
  }
  if (!earliestQuery) return false;
  // Lanes that are behind go first, so that a warp converges again after a branch.
  const uint32_t active = lanesWhere(
      warp, [&](const Waiting& each) { return each.thread->position() == earliestQuery->position(); });
  complete(warp, active, [&](size_t) { return active; });
  return true;
}

void passBarrier(const std::vector<Waiting>& all) {
  size_t votes = 0;
  for (const Waiting& each : all) {
    if (!each.isAtBarrier())
      throw std::runtime_error("line " + std::to_string(each.at->line) + ": a warp waits for ever");
    if (each.at->has("red")) votes += each.operand(2);
  }
  for (const Waiting& each : all) {
    if (each.at->has("red"))
      each.thread->write(each.at->operands[0], each.at->has("and") ? votes == all.size() : votes != 0);
    each.thread->pass();
  }
}

}  // namespace

void runGroup(std::vector<Thread>& threads) {
  while (true) {
    std::vector<Waiting> stopped;
    for (size_t first = 0; first < threads.size(); first += warpSize) {
      Warp warp;
      do {
        warp.clear();
        for (size_t i = first; i < std::min(first + warpSize, threads.size()); ++i)
          warp.push_back({&threads[i], threads[i].run()});
      } while (advance(warp));
      std::copy_if(warp.begin(), warp.end(), std::back_inserter(stopped),
                   [](const Waiting& each) { return each.at; });
    }
    if (stopped.empty()) return;
    passBarrier(stopped);
  }
}

}  // namespace ptx
