#include "job/tuning_file.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "base/failure.hpp"
#include "bundle/text.hpp"

namespace oclc {
namespace {

// The order of the macros and of the members stays, so that a change makes a small difference.
using Document = nlohmann::ordered_json;

constexpr const char* tuningSchema = "oclc-tuning";
constexpr unsigned tuningVersion = 1;

std::vector<bundle::Define> tunedVariant(const Document& macros) {
  std::vector<bundle::Define> variant;
  for (const auto& [name, value] : macros.get_ref<const Document::object_t&>()) {
    bundle::Define& define = variant.emplace_back(bundle::Define{name});
    if (!value.is_null()) define.value = value.is_number_integer() ? value.dump() : value.get<std::string>();
    if (define.value && define.value->find_first_of(std::string_view("\0\r\n", 3)) != std::string::npos)
      throw std::invalid_argument("the value of '" + name + "' has more than one line");
  }
  return variant;
}

TunedKernel tunedKernel(const Document& entry) {
  // --save-tuning writes the file again, and would lose it.
  for (const auto& [key, value] : entry.get_ref<const Document::object_t&>())
    if (!bundle::contains(
            bundle::split("program kernel device type architecture vendor variant local nanoseconds", " "),
            key))
      throw std::invalid_argument("'" + key + "' is no key of an entry");
  TunedKernel tuned{entry.at("program"),
                    entry.at("kernel"),
                    entry.value("device", ""),
                    entry.value("type", ""),
                    entry.value("architecture", ""),
                    entry.value("vendor", ""),
                    tunedVariant(entry.at("variant"))};
  if (tuned.device.empty() && tuned.architecture.empty() && tuned.vendor.empty())
    throw std::invalid_argument("it names no device, architecture or vendor");
  const Document local = entry.value("local", Document::array());
  auto isLength = [](const Document& length) {
    return length.is_number_unsigned() && length > 0 && length <= UINT32_MAX;
  };
  if (!local.is_array() || local.size() > 3 || !std::all_of(local.begin(), local.end(), isLength))
    throw std::invalid_argument("'local' is not a list of up to three positive numbers");
  tuned.local = local.get<std::vector<size_t>>();
  tuned.nanoseconds = entry.value("nanoseconds", uint64_t{0});
  return tuned;
}

}  // namespace

std::vector<TunedKernel> parseTuning(std::string_view text, const std::string& path) {
  std::vector<TunedKernel> entries;
  if (text.empty()) return entries;
  std::string place;
  try {
    Document document = Document::parse(text);
    if (!document.is_object() || document["schema"] != tuningSchema)
      throw std::invalid_argument("its schema is not '" + std::string(tuningSchema) + "'");
    if (document["schemaVersion"] != tuningVersion)
      throw std::invalid_argument("this oclc reads only the schema version " + std::to_string(tuningVersion));
    for (const Document& entry : document.at("entries").get_ref<const Document::array_t&>()) {
      place = "in entry " + std::to_string(entries.size() + 1) + ", ";
      entries.push_back(tunedKernel(entry));
    }
    return entries;
  } catch (const std::exception& error) {
    std::string cause = error.what();
    if (bundle::startsWith(cause, "[json")) cause.erase(0, cause.find("] ") + 2);
    throw usageError("'" + path + "' is not a tuning file: " + place + cause);
  }
}

void putTuning(std::vector<TunedKernel>& entries, const TunedKernel& entry) {
  auto same = std::find_if(entries.begin(), entries.end(), [&](const TunedKernel& known) {
    return known.program == entry.program && known.kernel == entry.kernel && known.device == entry.device &&
           (known.vendor.empty() || known.vendor == entry.vendor);
  });
  (same == entries.end() ? entries.emplace_back() : *same) = entry;
}

std::string tuningDocument(const std::vector<TunedKernel>& entries) {
  Document document{
      {"schema", tuningSchema}, {"schemaVersion", tuningVersion}, {"entries", Document::array()}};
  for (const TunedKernel& entry : entries) {
    Document variant = Document::object();
    for (const bundle::Define& define : entry.variant)
      variant[define.name] = define.value ? Document(*define.value) : Document();
    document["entries"].push_back({{"program", entry.program},
                                   {"kernel", entry.kernel},
                                   {"device", entry.device},
                                   {"type", entry.type},
                                   {"architecture", entry.architecture},
                                   {"vendor", entry.vendor},
                                   {"variant", variant},
                                   {"local", entry.local},
                                   {"nanoseconds", entry.nanoseconds}});
  }
  return document.dump(2, ' ', false, Document::error_handler_t::replace) + "\n";
}

}  // namespace oclc
