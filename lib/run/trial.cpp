#include "run/trial.hpp"

#include <algorithm>

#include "bundle/build_options.hpp"

namespace oclc::run {
namespace {

/// The middle halves of their times overlap, or their medians are within 1%.
bool isWithinNoise(const Trial& faster, const Trial& slower) {
  const std::vector<uint64_t>& fast = faster.nanoseconds;
  const std::vector<uint64_t>& slow = slower.nanoseconds;
  return slow[slow.size() / 4] <= fast[fast.size() - 1 - fast.size() / 4] ||
         slower.median() <= faster.median() + faster.median() / 100;
}

}  // namespace

std::string Trial::label() const {
  return "local size " + sizeText(local) + (variant.empty() ? "" : ", " + bundle::describe(variant)) +
         (target.empty() ? "" : ", from " + target);
}

void Trial::fail(Outcome how, Status code, std::vector<Diagnostic> causes) {
  outcome = how;
  status = code;
  diagnostics = std::move(causes);
}

std::vector<const Trial*> leadersOf(const std::vector<Trial>& trials) {
  std::vector<const Trial*> right;
  for (const Trial& trial : trials)
    if (trial.outcome == Outcome::Right) right.push_back(&trial);
  std::stable_sort(right.begin(), right.end(), [](auto* first, auto* second) {
    return std::pair(!first->isFinalist, first->median()) < std::pair(!second->isFinalist, second->median());
  });
  std::vector<const Trial*> leaders;
  std::copy_if(right.begin(), right.end(), std::back_inserter(leaders),
               [&](const Trial* trial) { return isWithinNoise(*right.front(), *trial); });
  return leaders;
}

}  // namespace oclc::run
