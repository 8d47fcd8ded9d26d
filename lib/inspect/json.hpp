#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "device/drivers.hpp"
#include "inspect/contents.hpp"

namespace oclc::inspect {

/// The members, with the name and version of their schema.
std::string documentText(const char* schema, const nlohmann::json& members);

std::string contentsJson(const Contents& contents);
std::string devicesJson(const device::Listing& listing, const std::vector<device::ChosenDevice>& shown);

}  // namespace oclc::inspect
