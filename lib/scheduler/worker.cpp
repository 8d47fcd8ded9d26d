#include "scheduler/worker.hpp"

#include "base/assert.hpp"
#include "job/command.hpp"
#include "job/json.hpp"

namespace oclc::scheduler {
namespace {

using Clock = std::chrono::steady_clock;

constexpr size_t mebibyte = size_t(1) << 20;
constexpr std::chrono::milliseconds measuringInterval(20);

}  // namespace

Worker::Worker(const Task& task) : process_([&](size_t index) { return serialize(task(index)); }) {}

void Worker::start(size_t index, Job job) {
  OCLC_ASSERT(alive() && !busy());
  index_ = index;
  job_ = std::move(job);
  busy_ = true;
  ++jobsStarted_;
  started_ = measured_ = Clock::now();
  process_.send(index);
}

Result Worker::failure(const char* rule, const std::string& message) {
  process_.stop();
  Diagnostic error{Severity::Error, {job_.inputs.front().path}, message, rule};
  if (!process_.output().empty()) error.note(process_.output());
  error.note("to reproduce: " + reproductionCommand(job_));
  busy_ = false;
  Result result{Status::Crash};
  result.diagnostics.push_back(std::move(error));
  return result;
}

std::optional<Result> Worker::advance() {
  if (std::optional<std::string> answer = process_.receive()) {
    busy_ = false;
    return deserializeResult(*answer);
  }
  if (!alive()) return failure(rules::crash, "the compiler crashed (" + process_.ending() + ")");

  const Limits& limits = job_.limits;
  Clock::time_point now = Clock::now();
  if (now - started_ > std::chrono::seconds(limits.seconds))
    return failure(rules::timeout,
                   "stopped at the limit of " + std::to_string(limits.seconds) + " s; --timeout raises it");
  if (now - measured_ < measuringInterval) return std::nullopt;
  measured_ = now;
  if (process_.memoryBytes() > limits.memoryMib * mebibyte)
    return failure(rules::memoryLimit, "stopped at the limit of " + std::to_string(limits.memoryMib) +
                                           " MiB of memory; --memory-limit raises it");
  return std::nullopt;
}

}  // namespace oclc::scheduler
