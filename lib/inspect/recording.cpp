#include "inspect/recording.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FormatVariadic.h>
#include <nlohmann/json.hpp>

#include <set>

#include "inspect/json.hpp"
#include "inspect/table.hpp"
#include "recording/baked_bundle.hpp"
#include "recording/json.hpp"
#include "report/escape.hpp"
#include "report/text.hpp"

namespace oclc::inspect {
namespace {

struct BuildSummary {
  std::string name;
  recording::Build build;
  std::vector<recording::Sighting> sightings;
  std::vector<std::pair<std::string, size_t>> artifacts;  ///< The target and size of each.
  std::set<std::string> kernels;
  std::optional<double> seconds;  ///< Of the slowest driver.
  bool wasRefused = false;        ///< By any driver.
};

std::vector<BuildSummary> summarize(const recording::Folder& folder) {
  std::vector<BuildSummary> builds;
  for (const std::string& name : folder.builds()) {
    BuildSummary& summary =
        builds.emplace_back(BuildSummary{name, folder.read(name), folder.sightings(name)});
    for (const recording::Sighting& sighting : summary.sightings) {
      if (!sighting.outcome) continue;
      summary.seconds = std::max(summary.seconds.value_or(0), sighting.outcome->seconds);
      summary.wasRefused |= !sighting.outcome->built;
      for (const recording::Outcome::Kernel& kernel : sighting.outcome->kernels)
        summary.kernels.insert(kernel.name);
    }
    const recording::BakedBundle baked(folder.bundlePath(name), name);
    for (const auto& [artifact, code] : baked.entries()) {
      summary.artifacts.emplace_back(artifact.target, code.size());
      for (const bundle::Kernel& kernel : artifact.reflection.kernels) summary.kernels.insert(kernel.name);
    }
  }
  return builds;
}

std::string firstKernels(const std::set<std::string>& kernels) {
  constexpr size_t most = 3;
  std::vector<std::string> shown(kernels.begin(), kernels.end());
  shown.resize(std::min(shown.size(), most));
  std::string text = report::join(shown, ", ");
  return kernels.size() > most ? text + " and " + std::to_string(kernels.size() - most) + " more" : text;
}

std::string inSeconds(double seconds) { return llvm::formatv("{0:F2} s", seconds); }

}  // namespace

std::string recordingText(const recording::Folder& folder) {
  std::vector<BuildSummary> builds = summarize(folder);
  llvm::stable_sort(builds,
                    [](const BuildSummary& a, const BuildSummary& b) { return a.seconds > b.seconds; });
  Table table({"build", ">driver's time", "baked for", "kernels"});
  std::map<std::string, std::pair<size_t, double>> devices;
  for (const BuildSummary& build : builds) {
    std::set<std::string> targets;
    for (const auto& [target, size] : build.artifacts) targets.insert(target);
    table.add({build.name, build.seconds ? inSeconds(*build.seconds) : "",
               targets.empty() ? "nothing" : report::join({targets.begin(), targets.end()}, ", "),
               build.wasRefused ? "(refused by the driver)" : firstKernels(build.kernels)});
    for (const recording::Sighting& sighting : build.sightings) {
      auto& [count, seconds] = devices[sighting.application + " on " + sighting.device];
      ++count;
      if (sighting.outcome) seconds += sighting.outcome->seconds;
    }
  }
  std::string text = table.empty() ? "" : table.text() + "\n";
  for (const auto& [place, total] : devices)
    text += report::printable(place) + ": " + report::counted(total.first, "build") +
            (total.second == 0 ? "" : ", " + inSeconds(total.second)) + "\n";
  return text.empty() ? "The recording has no build yet.\n" : text;
}

std::string recordingJson(const recording::Folder& folder) {
  using nlohmann::json;
  json builds = json::array();
  for (const BuildSummary& summary : summarize(folder)) {
    json& entry = builds.emplace_back(summary.build);
    entry.update({{"name", summary.name}, {"sightings", summary.sightings}, {"kernels", summary.kernels}});
    entry["artifacts"] = json::array();
    for (const auto& [target, size] : summary.artifacts)
      entry["artifacts"].push_back({{"target", target}, {"size", size}});
  }
  return documentText("oclc-recording-contents", {{"builds", builds}});
}

}  // namespace oclc::inspect
