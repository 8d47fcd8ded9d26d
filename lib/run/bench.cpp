#include "run/bench.hpp"

#include <algorithm>

#include "job/result.hpp"
#include "run/bounds_log.hpp"

namespace oclc::run {
namespace {

using namespace device;

constexpr const char* bundleFile = "bundle";
constexpr const char* logFile = "log";

std::string outputFile(size_t index) { return "output-" + std::to_string(index); }

/// Drivers give one error code for all of these.
std::optional<std::string> whyRefused(const Trial& trial, const bundle::Device& device,
                                      const bundle::Kernel& kernel) {
  using std::to_string;
  if (trial.answer.workGroupLimit == 0) return std::nullopt;
  if (product(trial.local) > trial.answer.workGroupLimit)
    return "the kernel takes at most " + to_string(trial.answer.workGroupLimit) + " work-items in a group";
  for (size_t i = 0; i < trial.local.size(); ++i) {
    if (uint32_t required = kernel.requiredWorkGroupSize[i]; required && trial.local[i] != required)
      return "the kernel requires a local size of " + to_string(required) + " in dimension " + to_string(i);
    if (trial.local[i] > device.workItemSizes[i])
      return "the device takes a local size of at most " + to_string(device.workItemSizes[i]) +
             " in dimension " + to_string(i);
    if (trial.global[i] % trial.local[i] != 0)
      return to_string(trial.local[i]) + " does not divide the global size " + to_string(trial.global[i]);
  }
  return std::nullopt;
}

void refuse(Trial& trial, const std::string& cause, Status status = Status::BadInput) {
  trial.fail(Outcome::Refused, status, {{Severity::Error, {}, cause, "launch"}});
}

void failAs(Diagnostics& diagnostics, Trial& trial) {
  const std::string& rule = diagnostics.all().front().rule;
  trial.fail(rule == rules::timeout ? Outcome::Hung
             : rule == rules::crash ? Outcome::Crashed
                                    : Outcome::Refused,
             diagnostics.status(), diagnostics.all());
}

}  // namespace

void Bench::start(const Program& program, Trial& trial) {
  if (written_ != program.bundle) files_.write(bundleFile, *(written_ = program.bundle));
  LaunchRequest request{settings_.device.index,
                        files_.path(bundleFile),
                        settings_.defines,
                        settings_.options,
                        program.kernel.name,
                        trial.global,
                        trial.local};
  request.defines.insert(request.defines.end(), trial.variant.begin(), trial.variant.end());
  uint64_t localBytes = program.kernel.localMemory;
  std::vector<uint64_t> sizes;
  for (const Value& value : program.inputs->values()) {
    size_t index = request.arguments.size();
    LaunchArgument argument{value.binding, program.inputs->path(index),
                            value.writable ? files_.path(outputFile(index)) : ""};
    argument.linear = value.linear;
    if (value.binding == Binding::Image) argument.extent = value.extent;
    if (value.binding == Binding::Local) {
      if (value.extent.empty() && trial.local.empty())
        throw usageError("'local' for the argument '" + value.name + "' needs --local; or write local:N");
      argument.localBytes = product(value.extent.empty() ? trial.local : value.extent) * value.type.size();
    }
    localBytes += argument.localBytes;
    sizes.push_back(argument.localBytes + value.bytes.size());
    request.arguments.push_back(std::move(argument));
  }
  if (program.checks)
    request.arguments.push_back(
        {Binding::Buffer, files_.write("empty-log", emptyLog(sizes, *program.checks)), files_.path(logFile)});

  // PoCL would abort.
  if (uint64_t limit = settings_.device.device.localMemorySize; localBytes > limit)
    return refuse(trial, "the kernel needs " + std::to_string(localBytes) +
                             " bytes of local memory, and the device has " + std::to_string(limit));
  launches_ = connection_.isOpen() ? launches_ + 1 : 1;
  connection_.send(request);
}

std::vector<Value> Bench::finish(const Program& program, Trial& trial) {
  Diagnostics diagnostics;
  if (auto answer = connection_.receive<LaunchAnswer>(trial.printed, diagnostics)) {
    trial.answer = std::move(*answer);
    if (!trial.answer.failure.empty())
      refuse(trial,
             whyRefused(trial, settings_.device.device, program.kernel).value_or(trial.answer.failure));
  } else {
    Diagnostic& failure = diagnostics.all().front();
    if (!program.checks && failure.message.find("the kernel crashed") == 0)
      failure.note("--check-bounds names an access that is out of bounds");
    failAs(diagnostics, trial);
  }
  if (!trial.ran()) return {};

  if (program.checks)
    if (auto faults = faultsIn(files_.read(logFile).value(), *program.checks, trial.global.size());
        !faults.empty())
      trial.fail(Outcome::OutOfBounds, Status::BadInput, std::move(faults));
  std::vector<Value> outputs;
  const std::vector<Value>& values = program.inputs->values();
  for (size_t i = 0; i < values.size(); ++i)
    if (const Value& value = values[i]; value.writable)
      outputs.push_back({value.name, value.type, value.binding, files_.read(outputFile(i)).value(),
                         value.extent, false, true});
  return outputs;
}

void Bench::time(Trial& trial, unsigned repeats) {
  Diagnostics diagnostics;
  std::string printed;
  connection_.send(TimeRequest{repeats});
  std::optional<TimeAnswer> answer = connection_.receive<TimeAnswer>(printed, diagnostics);
  if (!answer) return failAs(diagnostics, trial);
  if (!answer->failure.empty()) return refuse(trial, answer->failure);
  trial.nanoseconds.insert(trial.nanoseconds.end(), answer->nanoseconds.begin(), answer->nanoseconds.end());
  std::sort(trial.nanoseconds.begin(), trial.nanoseconds.end());
}

}  // namespace oclc::run
