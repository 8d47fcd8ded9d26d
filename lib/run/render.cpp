#include "run/render.hpp"

#include <llvm/Support/FormatVariadic.h>

#include <nlohmann/json.hpp>

#include "bundle/build_options.hpp"
#include "bundle/text.hpp"
#include "inspect/json.hpp"
#include "inspect/table.hpp"
#include "job/result.hpp"
#include "report/text.hpp"

namespace oclc::run {
namespace {

using std::to_string;

size_t countElements(const Value& value) { return value.bytes.size() / value.type.size(); }

std::string heading(const Value& value) {
  return report::printable(value.name + ": " + value.type.name()) + "[" + to_string(countElements(value)) +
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
  if (trial.ran()) return "ok";
  if (trial.status != Status::Crash) return "refused";
  return trial.diagnostics.front().rule == rules::timeout ? "hung" : "crashed";
}

std::string chart(const Sweep& sweep) {
  uint64_t longest = 0;
  for (const Trial& trial : sweep.trials())
    if (trial.ran()) longest = std::max(longest, trial.median());
  inspect::Table table({"variant", "local", ">limit", ">local memory", ">median", ""});
  for (const Trial& trial : sweep.trials()) {
    if (!trial.ran()) {
      table.add({bundle::describe(trial.variant), sizeText(trial.local), "", "", outcome(trial)});
      continue;
    }
    table.add({bundle::describe(trial.variant), sizeText(trial.local), to_string(trial.answer.workGroupLimit),
               to_string(trial.answer.localMemory), duration(trial.median()),
               bar(trial.median(), longest) + (&trial == sweep.fastest() ? " fastest" : "") +
                   (trial.differs() ? " (outputs differ)" : "")});
  }
  return table.text();
}

std::string csvField(const std::string& text) {
  if (text.find_first_of(",\"\r\n") == std::string::npos) return text;
  std::string quoted = "\"";
  for (char c : text) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + "\"";
}

std::string summary(const Value& output) {
  size_t count = countElements(output);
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
  for (size_t i = 0; i < countElements(output); ++i)
    text += output.type.formatElement(output.bytes, i) + "\n";
  return text;
}

std::string timesText(const Sweep& sweep) {
  if (sweep.trials().size() > 1) return chart(sweep);
  const Trial* trial = sweep.first();
  if (!trial) return "";
  return "time: " + duration(trial->median()) + " (median of " + to_string(trial->answer.nanoseconds.size()) +
         "; best " + duration(trial->answer.nanoseconds.front()) +
         ")\nwork-group limit: " + to_string(trial->answer.workGroupLimit) +
         "\nlocal memory: " + to_string(trial->answer.localMemory) + " bytes\n";
}

}  // namespace

std::string sweepText(const Sweep& sweep, const std::vector<std::string>& wholeOutputs) {
  const Trial* first = sweep.first();
  if (!first) return timesText(sweep);
  std::string text = report::printable(sweep.kernel() + " on " + sweep.settings().device.device.name +
                                       ", from " + first->answer.origin) +
                     "\n";
  for (const Value& output : sweep.outputs())
    text += bundle::contains(wholeOutputs, output.name) ? listing(output) : summary(output);
  return text + timesText(sweep);
}

std::string sweepCsv(const Sweep& sweep) {
  std::string text =
      "variant,local,outcome,median_ns,best_ns,work_group_limit,local_memory,fastest,outputs_differ\n";
  for (const Trial& trial : sweep.trials()) {
    text += csvField(bundle::describe(trial.variant)) + "," + sizeText(trial.local) + "," + outcome(trial);
    text += !trial.ran() ? ",,,,,,\n"
                         : llvm::formatv(",{0},{1},{2},{3},{4},{5}\n", trial.median(),
                                         trial.answer.nanoseconds.front(), trial.answer.workGroupLimit,
                                         trial.answer.localMemory, &trial == sweep.fastest(), trial.differs())
                               .str();
  }
  return text;
}

std::string sweepJson(const Sweep& sweep) {
  using nlohmann::json;
  json trials = json::array();
  for (const Trial& trial : sweep.trials()) {
    json entry{{"variant", json::object()},
               {"local", trial.local},
               {"outcome", outcome(trial)},
               {"messages", json::array()}};
    for (const bundle::Define& define : trial.variant)
      entry["variant"][define.name] = define.value ? json(*define.value) : json();
    for (const Diagnostic& diagnostic : trial.diagnostics) entry["messages"].push_back(diagnostic.message);
    if (trial.ran())
      entry.update({{"origin", trial.answer.origin},
                    {"nanoseconds", trial.answer.nanoseconds},
                    {"medianNanoseconds", trial.median()},
                    {"workGroupLimit", trial.answer.workGroupLimit},
                    {"localMemory", trial.answer.localMemory},
                    {"fastest", &trial == sweep.fastest()},
                    {"outputsDiffer", trial.differs()}});
    trials.push_back(std::move(entry));
  }
  const SweepSettings& settings = sweep.settings();
  return inspect::documentText("oclc-run", {{"platform", settings.device.device.platform},
                                            {"device", settings.device.device.name},
                                            {"kernel", sweep.kernel()},
                                            {"global", settings.global},
                                            {"trials", trials}});
}

}  // namespace oclc::run
