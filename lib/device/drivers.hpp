#pragma once

#include <optional>
#include <string>

#include "device/connection.hpp"

// Finding the installed drivers' devices. A function that returns nothing has diagnosed the cause.
namespace oclc::device {

/// Fails where no platform has a device, and says how to get one.
std::optional<Listing> listDevices(unsigned seconds, Diagnostics& diagnostics);

/// For a driver that gave no platform.
std::string describeFailure(const RegisteredDriver& driver);

struct ChosenDevice {
  size_t index = 0;
  bundle::Device device;
};

std::vector<ChosenDevice> allDevices(const Listing& listing);

/// `name` is a device's number, its type, or a part of "platform / device" in any case. With no name, the
/// first GPU is chosen, or else the first device. A name that fits unlike devices is refused.
std::optional<ChosenDevice> chooseDevice(const Listing& listing, const std::string& name,
                                         Diagnostics& diagnostics);

/// The values of --target that serve a device, the quickest to load first.
std::vector<std::string> suitableTargets(const Listing& listing, const ChosenDevice& chosen);

}  // namespace oclc::device
