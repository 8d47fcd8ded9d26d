#include "device/drivers.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

#include "bundle/text.hpp"

namespace oclc::device {
namespace {

using llvm::StringRef;

std::string fullName(const bundle::Device& device) { return device.platform + " / " + device.name; }

std::vector<ChosenDevice> devicesNamed(const Listing& listing, StringRef name) {
  using Test = std::function<bool(const ChosenDevice&)>;
  size_t number = 0;
  bool isNumber = !name.getAsInteger(10, number);
  const Test tests[] = {
      [&](const ChosenDevice& c) { return isNumber && c.index == number; },
      [&](const ChosenDevice& c) {
        return name.equals_insensitive(c.device.name) || name.equals_insensitive(c.device.type);
      },
      // A small number is never meant as a part of a name, though 4090 may be.
      [&](const ChosenDevice& c) {
        return (!isNumber || name.size() >= 3) && StringRef(fullName(c.device)).contains_insensitive(name);
      }};
  std::vector<ChosenDevice> found;
  for (const Test& test : tests)
    if (found.empty()) llvm::copy_if(allDevices(listing), std::back_inserter(found), test);
  return found;
}

bool areAlike(const std::vector<ChosenDevice>& devices) {
  return llvm::all_of(devices, [&](const ChosenDevice& other) {
    return fullName(other.device) == fullName(devices.front().device) &&
           other.device.driverVersion == devices.front().device.driverVersion;
  });
}

void noteDevices(Diagnostic& diagnostic, const std::vector<ChosenDevice>& devices) {
  for (const ChosenDevice& chosen : devices)
    diagnostic.note("device " + std::to_string(chosen.index) + " is " + fullName(chosen.device));
}

}  // namespace

std::optional<Listing> listDevices(unsigned seconds, Diagnostics& diagnostics) {
  std::string printed;
  std::optional<Listing> listing = ask(ListRequest{}, seconds, printed, diagnostics);
  if (!listing || !allDevices(*listing).empty()) return listing;
  Diagnostic& failure = diagnostics.fail(Status::Missing, "missing-device",
                                         listing->platforms.empty() && listing->drivers.empty()
                                             ? "no OpenCL driver is installed"
                                         : listing->platforms.empty() ? "no OpenCL driver could be started"
                                                                      : "no OpenCL driver found a device");
  for (const RegisteredDriver& driver : listing->drivers)
    if (!driver.loadError.empty() || listing->platforms.empty()) failure.note(describeFailure(driver));
  for (const Platform& platform : listing->platforms)
    failure.note("the platform '" + platform.name + "' has no device");
  failure.note("for the CPU, install the package pocl-opencl-icd")
      .note("for a GPU, install intel-opencl-icd, nvidia-opencl-icd, rocm-opencl-icd or mesa-opencl-icd");
  return std::nullopt;
}

std::string describeFailure(const RegisteredDriver& driver) {
  return "the driver of '" + driver.file + "' " +
         (driver.loadError.empty() ? "loads, and offers no platform" : "does not load: " + driver.loadError);
}

std::vector<ChosenDevice> allDevices(const Listing& listing) {
  std::vector<ChosenDevice> devices;
  for (const Platform& platform : listing.platforms)
    for (const bundle::Device& device : platform.devices) devices.push_back({devices.size(), device});
  return devices;
}

std::optional<ChosenDevice> chooseDevice(const Listing& listing, const std::string& name,
                                         Diagnostics& diagnostics) {
  std::vector<ChosenDevice> all = allDevices(listing);
  if (name.empty() && !all.empty()) {
    auto gpu = llvm::find_if(all, [](const ChosenDevice& chosen) { return chosen.device.type == "gpu"; });
    return gpu == all.end() ? all.front() : *gpu;
  }
  std::vector<ChosenDevice> found = devicesNamed(listing, name);
  if (found.empty())
    noteDevices(diagnostics.fail(Status::Missing, "missing-device", "no device is named '" + name + "'"),
                all);
  else if (!areAlike(found))
    noteDevices(
        diagnostics.fail(Status::BadCommand, "ambiguous-device", "'" + name + "' names several devices"),
        found);
  else
    return found.front();
  return std::nullopt;
}

std::vector<std::string> suitableTargets(const Listing& listing, const ChosenDevice& chosen) {
  constexpr uint32_t newestSpirv = 140;
  const bundle::Device& device = chosen.device;
  std::vector<std::string> targets;
  if (bundle::startsWith(device.architecture, "sm_"))
    targets = {"cubin:" + device.architecture, "ptx:" + device.architecture};
  else if (!device.architecture.empty())
    targets = {(bundle::startsWith(device.architecture, "gfx") ? "amd:" : "intel:") + device.architecture};

  // A name outlasts a number, which changes as drivers are installed.
  bool nameServes = !device.name.empty() && areAlike(devicesNamed(listing, device.name));
  targets.push_back("device:" + (nameServes ? device.name : std::to_string(chosen.index)));
  if (!device.spirvVersions.empty())
    targets.push_back((device.addressBits == 32 ? "spirv32:" : "spirv:") +
                      bundle::versionText(std::min(device.spirvVersions.back(), newestSpirv)));
  targets.emplace_back("source");
  return targets;
}

}  // namespace oclc::device
