#include "targets/device/device.hpp"

#include <llvm/BinaryFormat/ELF.h>

#include <chrono>

#include "analysis/unit.hpp"
#include "bundle/text.hpp"
#include "device/drivers.hpp"
#include "job/warnings.hpp"
#include "system/programs.hpp"
#include "targets/device_dialect.hpp"
#include "targets/driver_log.hpp"
#include "targets/spirv/spirv.hpp"

namespace oclc::targets::device {
namespace {

using namespace oclc::device;

/// It survives preprocessing and compiles to nothing, so only a copy of the source holds it.
constexpr const char* sourceMarker = "typedef int oclc_end_of_source;";

bool holds(std::string_view binary, std::string_view part) {
  return binary.find(part) != std::string_view::npos;
}

using Clock = std::chrono::steady_clock;

/// A little less than the job has left, so that it is the driver that gets the blame.
unsigned secondsLeft(const Job& job, Clock::time_point start) {
  int64_t spent = std::chrono::ceil<std::chrono::seconds>(Clock::now() - start).count();
  return std::max<int64_t>(job.limits.seconds - spent - 1, 1);
}

class InstalledDriver : public Target {
 public:
  InstalledDriver(const Job& job, Clock::time_point start, ChosenDevice chosen)
      : job_(job), start_(start), index_(chosen.index), device_(std::move(chosen.device)) {}

  Dialect dialect() const override {
    Dialect dialect = vendorDialectOf(device_, job_.options).value_or(portableDialect(device_.addressBits));
    applyDevice(dialect, device_);
    dialect.needsSourceText = true;
    return dialect;
  }

  void build(analysis::Unit& unit, PassRunner& passes, Result& result, Diagnostics& diagnostics) override {
    std::optional<std::string> binary =
        unit.source.text.empty()
            ? fromSpirv(unit, "it was given no single source file", passes, result, diagnostics)
            : fromSource(unit, passes, result, diagnostics);
    if (!binary || !loadsBack(*binary, result.artifact.reflection, diagnostics)) return;
    if (!holds(*binary, llvm::ELF::ElfMagic))
      if (Diagnostic* warning =
              diagnostics.warn(warnings::missingMachineCode, {},
                               "the binary of '" + device_.name +
                                   "' holds no machine code, so its driver compiles it again at each load"))
        if (bundle::startsWith(device_.architecture, "sm_"))
          warning->note("for machine code, use --target cubin:" + device_.architecture);

    bundle::Artifact& artifact = result.artifact;
    artifact.architecture = device_.name;
    artifact.platform = device_.platform;
    artifact.driverVersion = device_.driverVersion;
    artifact.instructionSet = device_.instructionSet;
    artifact.addressBits = device_.addressBits;
    result.bytes = std::move(*binary);
  }

 private:
  std::optional<std::string> fromSource(analysis::Unit& unit, PassRunner& passes, Result& result,
                                        Diagnostics& diagnostics) const {
    std::string text = unit.source.text + (job_.shipsSource ? "" : "\n\n" + std::string(sourceMarker) + "\n");
    std::optional<std::string> binary = compile(Form::Source, text, unit.source, result, diagnostics);
    if (job_.shipsSource || !binary || !holds(*binary, sourceMarker)) return binary;
    return fromSpirv(
        unit,
        "its driver keeps the source in the binary, which a bundle without the target 'source' must not hold",
        passes, result, diagnostics);
  }

  std::optional<std::string> fromSpirv(analysis::Unit& unit, const std::string& reason, PassRunner& passes,
                                       Result& result, Diagnostics& diagnostics) const {
    if (device_.spirvVersions.empty()) {
      diagnostics.error("device-spirv", {},
                        "the device '" + device_.name + "' takes no SPIR-V, and " + reason);
      return std::nullopt;
    }
    std::optional<std::string> module =
        spirv::write(unit, job_, device_.spirvVersions.back(), passes, diagnostics);
    return module ? compile(Form::Spirv, *module, {}, result, diagnostics) : std::nullopt;
  }

  std::optional<std::string> compile(Form form, std::string_view code, const SourceText& source,
                                     Result& result, Diagnostics& diagnostics) const {
    system::ScratchFolder scratch;
    std::optional<BuildAnswer> answer =
        request(form, scratch.write("program", code), scratch.path("binary"), diagnostics);
    if (!answer) return std::nullopt;
    result.toolLog = answer->log;
    addDriverLog(answer->log, source, diagnostics);
    if (!answer->failure.empty() && !diagnostics.failed()) {
      Diagnostic& error = diagnostics.error(
          "driver-error", {}, "the driver of '" + device_.name + "' refused the program: " + answer->failure);
      if (!answer->log.empty()) error.note(answer->log);
    }
    return diagnostics.failed() ? std::nullopt : scratch.read("binary");
  }

  bool loadsBack(const std::string& binary, const bundle::Reflection& reflection,
                 Diagnostics& diagnostics) const {
    system::ScratchFolder scratch;
    std::optional<BuildAnswer> answer =
        request(Form::Binary, scratch.write("binary", binary), "", diagnostics);
    if (answer && !answer->failure.empty())
      diagnostics.error(
          "driver-error", {},
          "the driver of '" + device_.name + "' cannot load its own binary: " + answer->failure);
    if (diagnostics.failed()) return false;
    for (const bundle::Kernel& kernel : reflection.kernels)
      if (!bundle::contains(answer->kernels, kernel.name))
        diagnostics
            .error("driver-error", {},
                   "the binary of '" + device_.name + "' lacks the kernel '" + kernel.name + "'")
            .note("the driver may define a macro that leaves it out");
    return !diagnostics.failed();
  }

  std::optional<BuildAnswer> request(Form form, const std::string& input, const std::string& output,
                                     Diagnostics& diagnostics) const {
    std::string printed;
    return ask(BuildRequest{index_, form, input, driverOptions(job_.options), output},
               secondsLeft(job_, start_), printed, diagnostics);
  }

  const Job& job_;
  Clock::time_point start_;
  size_t index_;
  bundle::Device device_;
};

}  // namespace

std::unique_ptr<Target> createTarget(const Job& job, Probes& probes, Diagnostics& diagnostics) {
  Clock::time_point start = Clock::now();
  std::optional<Listing>& listing = probes.devices;
  if (!listing) listing = listDevices(secondsLeft(job, start), diagnostics);
  std::optional<ChosenDevice> chosen =
      listing ? chooseDevice(*listing, job.target.argument, diagnostics) : std::nullopt;
  return chosen ? std::make_unique<InstalledDriver>(job, start, std::move(*chosen)) : nullptr;
}

}  // namespace oclc::targets::device
