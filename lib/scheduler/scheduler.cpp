#include "scheduler/scheduler.hpp"

#include <poll.h>

#include <algorithm>
#include <map>
#include <memory>

#include "frontend/checked_bodies.hpp"
#include "scheduler/cache.hpp"
#include "scheduler/compile_job.hpp"
#include "scheduler/worker.hpp"

namespace oclc::scheduler {
namespace {

using Workers = std::vector<std::unique_ptr<Worker>>;

// Results wait for their turn in memory, so one slow job may be overtaken only so far.
constexpr size_t maxWaitingResults = 512;
constexpr int limitCheckMilliseconds = 25;

void waitForAny(const Workers& workers) {
  std::vector<pollfd> descriptors;
  for (const auto& worker : workers)
    if (worker && worker->busy())
      for (int descriptor : worker->descriptors()) descriptors.push_back({descriptor, POLLIN, 0});
  poll(descriptors.data(), descriptors.size(), limitCheckMilliseconds);
}

/// Gives SPIR-V jobs the source job of their bundle. The worker that has done one has the other's result.
std::map<size_t, size_t> pairWithSource(const std::vector<Job>& jobs) {
  constexpr size_t farthest = 16;
  std::map<size_t, size_t> followers;
  for (size_t source = 0; source < jobs.size(); ++source)
    for (size_t distance = 1; distance <= farthest; ++distance) {
      auto leads = [&](size_t index) {
        return index < jobs.size() && !followers.count(index) && yieldsSource(jobs[index], jobs[source]) &&
               followers.emplace(index, source).second;
      };
      if (leads(source - distance) || leads(source + distance)) break;
    }
  return followers;
}

}  // namespace

void run(const std::vector<Job>& jobs, const Settings& settings, const ResultHandler& handle) {
  const std::map<size_t, size_t> followers = pairWithSource(jobs);
  std::vector<bool> follows(jobs.size());
  for (auto [leader, follower] : followers) follows[follower] = true;
  std::optional<frontend::CheckedBodies> checkedBodies;
  if (jobs.size() - followers.size() > 1) checkedBodies.emplace();
  Compiler compiler(settings.cacheFolder, checkedBodies ? &*checkedBodies : nullptr);
  Worker::Task task = [&](size_t index) {
    auto follower = followers.find(index);
    return compiler.compile(jobs[index], follower == followers.end() ? nullptr : &jobs[follower->second]);
  };
  auto start = std::chrono::system_clock::now();
  Workers workers(std::min<size_t>(std::max(settings.workers, 1U), jobs.size()));
  std::map<size_t, Result> waiting;
  size_t started = 0;
  size_t handed = 0;

  auto startJob = [&](std::unique_ptr<Worker>& worker, size_t index) {
    if (!worker || !worker->alive()) worker = std::make_unique<Worker>(task);
    worker->start(index, jobs[index]);
  };
  auto startJobs = [&] {
    for (auto& worker : workers) {
      while (started < jobs.size() && follows[started]) ++started;
      if (!(worker && worker->busy()) && started < jobs.size() && waiting.size() < maxWaitingResults)
        startJob(worker, started++);
    }
  };

  while (handed < jobs.size()) {
    startJobs();
    waitForAny(workers);
    for (auto& worker : workers) {
      auto result = worker && worker->busy() ? worker->advance() : std::nullopt;
      if (!result) continue;
      waiting.emplace(worker->index(), std::move(*result));
      if (followers.count(worker->index())) startJob(worker, followers.at(worker->index()));
    }
    startJobs();
    for (; !waiting.empty() && waiting.begin()->first == handed; ++handed)
      handle(handed, std::move(waiting.extract(waiting.begin()).mapped()));
  }
  if (!settings.cacheFolder.empty()) trimCache(settings.cacheFolder, settings.cacheSizeMib, start);
}

}  // namespace oclc::scheduler
