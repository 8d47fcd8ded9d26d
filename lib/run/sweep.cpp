#include "run/sweep.hpp"

#include <algorithm>
#include <cmath>

#include "bundle/build_options.hpp"

namespace oclc::run {
namespace {

using namespace device;

constexpr const char* bundleFile = "program.oclb";

std::string inputFile(size_t index) { return "input-" + std::to_string(index); }
std::string outputFile(size_t index) { return "output-" + std::to_string(index); }

/// Drivers give one error code for all of these.
std::optional<std::string> whyRefused(const Trial& trial, const SweepSettings& settings,
                                      const bundle::Kernel& kernel) {
  using std::to_string;
  const bundle::Device& device = settings.device.device;
  if (trial.answer.workGroupLimit == 0) return std::nullopt;
  if (product(trial.local) > trial.answer.workGroupLimit)
    return "the kernel takes at most " + to_string(trial.answer.workGroupLimit) + " work-items in a group";
  for (size_t i = 0; i < trial.local.size(); ++i) {
    if (uint32_t required = kernel.requiredWorkGroupSize[i]; required && trial.local[i] != required)
      return "the kernel requires a local size of " + to_string(required) + " in dimension " + to_string(i);
    if (trial.local[i] > device.workItemSizes[i])
      return "the device takes a local size of at most " + to_string(device.workItemSizes[i]) +
             " in dimension " + to_string(i);
    if (settings.global[i] % trial.local[i] != 0)
      return to_string(trial.local[i]) + " does not divide the global size " + to_string(settings.global[i]);
  }
  return std::nullopt;
}

std::optional<std::string> difference(const Value& output, const Value& reference, double tolerance) {
  size_t count = output.type.countNumbers(output.bytes);
  if (count != reference.type.countNumbers(reference.bytes)) return "it has another length";
  if (output.bytes == reference.bytes) return std::nullopt;
  if (!output.type.isFloating() && !reference.type.isFloating()) tolerance = 0;
  size_t differing = 0;
  std::string example;
  for (size_t i = 0; i < count; ++i) {
    long double got = output.type.load(output.bytes, i);
    long double expected = reference.type.load(reference.bytes, i);
    bool close = std::isfinite(got - expected) &&
                 std::abs(got - expected) <= tolerance * std::max(std::abs(got), std::abs(expected));
    if (close || got == expected || (std::isnan(got) && std::isnan(expected))) continue;
    if (differing++ == 0)
      example = "element " + std::to_string(i / output.type.lanes()) + " has " + output.type.format(got) +
                " in place of " + reference.type.format(expected);
  }
  if (differing == 0) return std::nullopt;
  return std::to_string(differing) + " of " + std::to_string(count) + " numbers; " + example;
}

}  // namespace

std::string Trial::label() const {
  return "local size " + sizeText(local) + (variant.empty() ? "" : ", " + bundle::describe(variant));
}

Sweep::Sweep(std::string_view bundle, SweepSettings settings) : settings_(std::move(settings)) {
  scratch_.write(bundleFile, bundle);
}

void Sweep::run(const std::vector<bundle::Define>& variant, const bundle::Kernel& kernel,
                const std::vector<Value>& values, const std::vector<Size>& locals) {
  for (size_t i = 0; i < values.size(); ++i) scratch_.write(inputFile(i), values[i].bytes);
  kernel_ = kernel.name;
  const auto& required = kernel.requiredWorkGroupSize;
  for (const Size& local : locals) {
    Trial trial{variant, local};
    if (local.empty() && required[0] != 0)
      trial.local.assign(required.begin(), required.begin() + settings_.global.size());
    launch(trial, kernel, values);
    if (trial.ran()) takeOutputs(trial, values);
    trials_.push_back(std::move(trial));
  }
}

void Sweep::launch(Trial& trial, const bundle::Kernel& kernel, const std::vector<Value>& values) {
  LaunchRequest request{settings_.device.index,
                        scratch_.path(bundleFile),
                        settings_.defines,
                        settings_.options,
                        kernel.name,
                        settings_.global,
                        trial.local,
                        {},
                        settings_.repeats};
  request.defines.insert(request.defines.end(), trial.variant.begin(), trial.variant.end());
  uint64_t localBytes = kernel.localMemory;
  for (const Value& value : values) {
    size_t index = request.arguments.size();
    LaunchArgument argument{value.binding,
                            scratch_.path(inputFile(index)),
                            value.writable ? scratch_.path(outputFile(index)) : "",
                            0,
                            value.extent,
                            value.linear};
    if (value.binding == Binding::Local) {
      if (value.extent.empty() && trial.local.empty())
        throw usageError("'local' for the argument '" + value.name + "' needs --local; or write local:N");
      argument.localBytes = product(value.extent.empty() ? trial.local : value.extent) * value.type.size();
    }
    localBytes += argument.localBytes;
    request.arguments.push_back(std::move(argument));
  }

  Diagnostics diagnostics;
  // PoCL would abort.
  if (uint64_t limit = settings_.device.device.localMemorySize; localBytes > limit) {
    diagnostics.error("launch", {},
                      "the kernel needs " + std::to_string(localBytes) +
                          " bytes of local memory, and the device has " + std::to_string(limit));
  } else if (std::optional<LaunchAnswer> answer =
                 ask(request, settings_.seconds, trial.printed, diagnostics)) {
    trial.answer = std::move(*answer);
    std::sort(trial.answer.nanoseconds.begin(), trial.answer.nanoseconds.end());
    if (!trial.answer.failure.empty())
      diagnostics.error("launch", {}, whyRefused(trial, settings_, kernel).value_or(trial.answer.failure));
  }
  trial.status = diagnostics.status();
  trial.diagnostics = diagnostics.all();
}

void Sweep::takeOutputs(Trial& trial, const std::vector<Value>& values) {
  const Trial* reference = first();
  for (size_t i = 0; i < values.size(); ++i) {
    if (!values[i].writable) continue;
    Value output{values[i].name, values[i].type, values[i].binding, scratch_.read(outputFile(i)).value()};
    output.writable = true;
    auto expected =
        std::find_if(outputs_.begin(), outputs_.end(), [&](const Value& v) { return v.name == output.name; });
    if (!reference)
      outputs_.push_back(std::move(output));
    else if (auto how = expected == outputs_.end() ? std::nullopt
                                                   : difference(output, *expected, settings_.tolerance))
      trial.diagnostics.push_back(
          {Severity::Warning,
           {},
           "'" + output.name + "' differs from that with " + reference->label() + ": " + *how});
  }
}

const Trial* Sweep::first() const {
  auto found = std::find_if(trials_.begin(), trials_.end(), [](const Trial& trial) { return trial.ran(); });
  return found == trials_.end() ? nullptr : &*found;
}

const Trial* Sweep::fastest() const {
  const Trial* best = first();
  for (const Trial& trial : trials_)
    if (trial.ran() && trial.median() < best->median()) best = &trial;
  return best;
}

}  // namespace oclc::run
