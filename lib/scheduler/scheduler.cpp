#include "scheduler/scheduler.hpp"

#include <algorithm>
#include <map>
#include <memory>

#include "compiler/compiler.hpp"
#include "scheduler/cache.hpp"
#include "scheduler/result_queue.hpp"
#include "scheduler/worker.hpp"

namespace oclc::scheduler {
namespace {

using compiler::Role;
using Workers = std::vector<std::unique_ptr<Worker>>;

// Results wait for their turn in memory, so one slow job may be overtaken only so far.
constexpr size_t maxWaitingResults = 512;
constexpr std::chrono::milliseconds limitCheckInterval(25);

void waitForAny(const Workers& workers) {
  std::vector<const system::ChildProcess*> busy;
  for (const auto& worker : workers)
    if (worker && worker->busy()) busy.push_back(&worker->process());
  system::ChildProcess::waitForAny(busy, limitCheckInterval);
}

Role roleOf(const JobList& jobs, size_t index) {
  std::optional<JobList::Pair> pair = jobs.pairOf(index);
  return !pair ? Role::Alone : index == pair->sibling ? Role::Leader : Role::Follower;
}

}  // namespace

void run(const JobList& jobs, const Settings& settings, const ResultHandler& handle) {
  Cache cache(settings.cacheFolder);
  compiler::Compiler compiler(settings.cacheFolder.empty() ? nullptr : &cache);
  Worker::Task task = [&](size_t index) { return compiler.compile(jobs[index], roleOf(jobs, index)); };
  auto start = std::chrono::system_clock::now();
  Workers workers(std::min<size_t>(std::max(settings.workers, 1U), jobs.size()));
  std::map<size_t, Result> waiting;
  ResultQueue queue(jobs, handle);
  size_t started = 0;
  size_t handed = 0;

  auto startJob = [&](std::unique_ptr<Worker>& worker, size_t index) {
    if (!worker || !worker->alive()) worker = std::make_unique<Worker>(task);
    worker->start(index, jobs[index]);
  };
  auto startJobs = [&] {
    for (auto& worker : workers) {
      while (started < jobs.size() && roleOf(jobs, started) == Role::Follower) ++started;
      if (!(worker && worker->busy()) && started < jobs.size() && waiting.size() < maxWaitingResults)
        startJob(worker, started++);
    }
  };

  while (handed < jobs.size()) {
    startJobs();
    if (!waiting.count(handed)) waitForAny(workers);
    for (auto& worker : workers) {
      auto result = worker && worker->busy() ? worker->advance() : std::nullopt;
      if (!result) continue;
      if (worker->diedAfterOthers(*result)) {
        startJob(worker, worker->index());
        continue;
      }
      waiting.emplace(worker->index(), std::move(*result));
      if (auto pair = jobs.pairOf(worker->index()); pair && pair->sibling == worker->index())
        startJob(worker, pair->source);
    }
    startJobs();
    // One at a time, for writing a file can be slow and a worker may be done meanwhile.
    if (auto next = waiting.extract(handed)) {
      queue.add(std::move(next.mapped()));
      ++handed;
    }
  }
  if (!settings.cacheFolder.empty()) cache.trim(settings.cacheSizeMib, start);
}

}  // namespace oclc::scheduler
