#include "run/render.hpp"

#include <llvm/Support/FormatVariadic.h>

#include <nlohmann/json.hpp>

#include "bundle/build_options.hpp"
#include "bundle/text.hpp"
#include "inspect/json.hpp"
#include "inspect/table.hpp"
#include "report/text.hpp"

namespace oclc::run {
namespace {

using std::to_string;

std::string heading(const Value& value) {
  return report::printable(value.name + ": " + value.type.name()) + "[" + to_string(value.countElements()) +
         "]";
}

std::string duration(uint64_t nanoseconds) {
  auto time = static_cast<double>(nanoseconds);
  if (time >= 1e9) return llvm::formatv("{0:f2} s", time / 1e9);
  return time >= 1e6 ? llvm::formatv("{0:f2} ms", time / 1e6) : llvm::formatv("{0:f2} us", time / 1e3);
}

std::string bar(uint64_t length, uint64_t longest) {
  constexpr uint64_t width = 32;
  std::string blocks = "█";
  for (uint64_t i = 1; i < (length * width + longest / 2) / std::max<uint64_t>(longest, 1); ++i)
    blocks += "█";
  return blocks;
}

const char* outcome(const Trial& trial) {
  switch (trial.outcome) {
    case Outcome::Right:
    case Outcome::Differs: return "ok";
    case Outcome::Wrong: return "wrong";
    case Outcome::OutOfBounds: return "out-of-bounds";
    case Outcome::NotCompiled: return "not-compiled";
    case Outcome::Skipped: return "skipped";
    case Outcome::Refused: return "refused";
    case Outcome::Hung: return "hung";
    case Outcome::Crashed: break;
  }
  return "crashed";
}

using Leaders = std::vector<const Trial*>;

bool isFastest(const Trial& trial, const Leaders& leaders) {
  return !leaders.empty() && leaders.front() == &trial;
}

bool isTied(const Trial& trial, const Leaders& leaders) {
  return leaders.size() > 1 && llvm::is_contained(leaders, &trial);
}

std::string remarkOn(const Trial& trial, const Leaders& leaders) {
  if (trial.outcome == Outcome::Differs) return " (outputs differ)";
  if (trial.outcome != Outcome::Right) return std::string(" (") + outcome(trial) + ")";
  return std::string(isFastest(trial, leaders) ? " fastest" : "") + (isTied(trial, leaders) ? " (tie)" : "");
}

std::string verdict(const Sweep& sweep, const Leaders& leaders) {
  if (leaders.empty()) return "";
  const Trial& best = *leaders.front();
  const Trial& first = sweep.reference()->trial;
  std::string text = "\nbest: " + report::printable(best.label());
  // Within a tie, the ratio would be noise.
  if (llvm::none_of(leaders, [&](const Trial* leader) { return leader->label() == first.label(); }))
    text += llvm::formatv(
        "; {0:f2} times as fast as {1}",
        static_cast<double>(first.median()) / static_cast<double>(std::max<uint64_t>(best.median(), 1)),
        report::printable(first.label()));
  if (leaders.size() > 1)
    text += "\nIt is a tie: " + to_string(leaders.size()) +
            " combinations are within the noise of the best. A higher --repeat may decide it.";
  return text + "\n";
}

std::string chart(const Sweep& sweep) {
  const Leaders leaders = leadersOf(sweep.trials());
  uint64_t longest = 0;
  for (const Trial& trial : sweep.trials())
    if (trial.ran()) longest = std::max(longest, trial.median());
  inspect::Table table({"variant", "local", "target", ">limit", ">local memory", ">median", ""});
  for (const Trial& trial : sweep.trials()) {
    std::vector<std::string> row{bundle::describe(trial.variant), sizeText(trial.local), trial.target};
    if (trial.ran())
      row.insert(row.end(),
                 {to_string(trial.answer.workGroupLimit), to_string(trial.answer.localMemory),
                  duration(trial.median()), bar(trial.median(), longest) + remarkOn(trial, leaders)});
    else
      row.insert(row.end(), {"", "", outcome(trial)});
    table.add(std::move(row));
  }
  return table.text() + verdict(sweep, leaders);
}

std::string csvField(const std::string& text) {
  if (text.find_first_of(",\"\r\n") == std::string::npos) return text;
  std::string quoted = "\"";
  for (char c : text) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + "\"";
}

std::string summary(const Value& output) {
  size_t count = output.countElements();
  size_t head = output.type.lanes() == 1 ? 8 : 2;
  size_t tail = output.type.lanes() == 1 ? 2 : 1;
  size_t shownWhole = 2 * head;
  std::string text = heading(output) + " =";
  for (size_t i = 0; i < count; ++i) {
    if (i == head && count > shownWhole) {
      text += " ...";
      i = count - tail;
    }
    text += " " + output.type.formatElement(output.bytes, i);
  }
  return text + "\n";
}

std::string listing(const Value& output) {
  std::string text = heading(output) + "\n";
  for (size_t i = 0; i < output.countElements(); ++i)
    text += output.type.formatElement(output.bytes, i) + "\n";
  return text;
}

std::string timesText(const Sweep& sweep) {
  if (sweep.trials().size() > 1) return chart(sweep);
  if (!sweep.reference()) return "";
  const Trial* trial = &sweep.reference()->trial;
  return "time: " + duration(trial->median()) + " (median of " + to_string(trial->nanoseconds.size()) +
         "; best " + duration(trial->nanoseconds.front()) +
         ")\nwork-group limit: " + to_string(trial->answer.workGroupLimit) +
         "\nlocal memory: " + to_string(trial->answer.localMemory) + " bytes\n";
}

}  // namespace

std::string sweepText(const Sweep& sweep, const std::vector<std::string>& wholeOutputs) {
  const std::optional<Sweep::Sample>& first = sweep.reference();
  if (!first) return timesText(sweep);
  std::string text = report::printable(sweep.kernel() + " on " + sweep.settings().device.device.name +
                                       ", from " + first->trial.answer.origin) +
                     "\n";
  for (const Value& output : first->outputs)
    text += bundle::contains(wholeOutputs, output.name) ? listing(output) : summary(output);
  return text + timesText(sweep);
}

std::string sweepCsv(const Sweep& sweep) {
  const Leaders leaders = leadersOf(sweep.trials());
  bool hasTargets = !sweep.trials().front().target.empty();
  std::string text =
      "variant,local,outcome,median_ns,best_ns,work_group_limit,local_memory,fastest,outputs_differ";
  text += hasTargets ? ",target\n" : "\n";
  for (const Trial& trial : sweep.trials()) {
    text += csvField(bundle::describe(trial.variant)) + "," + sizeText(trial.local) + "," + outcome(trial);
    text += !trial.ran()
                ? ",,,,,,"
                : llvm::formatv(",{0},{1},{2},{3},{4},{5}", trial.median(), trial.nanoseconds.front(),
                                trial.answer.workGroupLimit, trial.answer.localMemory,
                                isFastest(trial, leaders), trial.outcome == Outcome::Differs)
                      .str();
    text += hasTargets ? "," + csvField(trial.target) + "\n" : "\n";
  }
  return text;
}

std::string sweepJson(const Sweep& sweep) {
  using nlohmann::json;
  const Leaders leaders = leadersOf(sweep.trials());
  json trials = json::array();
  for (const Trial& trial : sweep.trials()) {
    json entry{{"variant", json::object()},
               {"global", trial.global},
               {"local", trial.local},
               {"outcome", outcome(trial)},
               {"messages", json::array()}};
    for (const bundle::Define& define : trial.variant)
      entry["variant"][define.name] = define.value ? json(*define.value) : json();
    for (const Diagnostic& diagnostic : trial.diagnostics) entry["messages"].push_back(diagnostic.message);
    if (trial.ran())
      entry.update({{"origin", trial.answer.origin},
                    {"nanoseconds", trial.nanoseconds},
                    {"medianNanoseconds", trial.median()},
                    {"workGroupLimit", trial.answer.workGroupLimit},
                    {"localMemory", trial.answer.localMemory},
                    {"fastest", isFastest(trial, leaders)},
                    {"tied", isTied(trial, leaders)},
                    {"outputsDiffer", trial.outcome == Outcome::Differs}});
    if (!trial.target.empty()) entry["target"] = trial.target;
    trials.push_back(std::move(entry));
  }
  const SweepSettings& settings = sweep.settings();
  return inspect::documentText("oclc-run", {{"platform", settings.device.device.platform},
                                            {"device", settings.device.device.name},
                                            {"kernel", sweep.kernel()},
                                            {"global", sweep.trials().front().global},
                                            {"trials", trials}});
}

}  // namespace oclc::run
