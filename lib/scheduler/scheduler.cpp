#include "scheduler/scheduler.hpp"

#include <poll.h>

#include <algorithm>
#include <map>
#include <memory>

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

}  // namespace

void run(const std::vector<Job>& jobs, const Settings& settings, const ResultHandler& handle) {
  Worker::Task task = [&](size_t index) { return compileJob(jobs[index], settings.cacheFolder); };
  auto start = std::chrono::system_clock::now();
  Workers workers(std::min<size_t>(std::max(settings.workers, 1U), jobs.size()));
  std::map<size_t, Result> waiting;
  size_t started = 0;
  size_t handed = 0;

  auto startJobs = [&] {
    for (auto& worker : workers) {
      if ((worker && worker->busy()) || started == jobs.size() || waiting.size() >= maxWaitingResults)
        continue;
      if (!worker || !worker->alive()) worker = std::make_unique<Worker>(task);
      worker->start(started, jobs[started]);
      ++started;
    }
  };

  while (handed < jobs.size()) {
    startJobs();
    waitForAny(workers);
    for (auto& worker : workers)
      if (worker && worker->busy())
        if (auto result = worker->advance()) waiting.emplace(worker->index(), std::move(*result));
    startJobs();
    for (; !waiting.empty() && waiting.begin()->first == handed; ++handed)
      handle(handed, std::move(waiting.extract(waiting.begin()).mapped()));
  }
  if (!settings.cacheFolder.empty()) trimCache(settings.cacheFolder, settings.cacheSizeMib, start);
}

}  // namespace oclc::scheduler
