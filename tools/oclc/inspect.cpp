#include "bundle/reader.hpp"

#include "base/failure.hpp"
#include "bundle/text.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "files.hpp"
#include "inspect/json.hpp"
#include "inspect/recording.hpp"
#include "inspect/text.hpp"
#include "scheduler/scheduler.hpp"

namespace oclc::tool {
namespace {

using inspect::Contents;
using inspect::Item;

/// SPIR-V and source tell of their kernels only when they are compiled, which a worker does.
std::optional<Contents> compiledContents(const std::string& path, const std::string& bytes,
                                         Diagnostics& diagnostics) {
  compiler::Plan plan;
  plan.common.inputs = {{path, bytes}};
  plan.common.options.warningOptions = {"-w"};
  plan.targets = {inspect::targetThatKeeps(bytes)};
  std::optional<Contents> contents;
  scheduler::run(scheduler::JobList(plan), {}, [&](size_t, const Job&, Result result) {
    // A bare file has no defines that could be asked to change.
    result.artifact.assumptions.hasUnknownIdentifiers = false;
    if (result.status == Status::Done)
      contents = Contents{std::nullopt, {{result.artifact, bytes, bytes.size()}}};
    for (Diagnostic& diagnostic : result.diagnostics) diagnostics.add(std::move(diagnostic));
  });
  return contents;
}

/// By its number, its whole target, or the target's part before the colon.
const Item& chooseItem(const Contents& contents, const std::string& name) {
  std::vector<size_t> exact;
  std::vector<size_t> family;
  std::vector<size_t> all;
  for (size_t i = 0; i < contents.items.size(); ++i) {
    const std::string& target = contents.items[i].artifact.target;
    if (name == target || name == std::to_string(i)) exact.push_back(i);
    if (bundle::startsWith(target, name + ":")) family.push_back(i);
    all.push_back(i);
  }
  const std::vector<size_t>& found = exact.empty() ? family : exact;
  if (found.size() == 1) return contents.items[found.front()];
  std::string choices;
  for (size_t i : found.empty() ? all : found)
    choices += (choices.empty() ? "" : ", ") + std::to_string(i) + " (" +
               inspect::label(contents.items[i].artifact) + ")";
  throw usageError(found.empty() ? "no artifact is for '" + name + "'; there are " + choices
                                 : "several artifacts are for '" + name + "'; give one's number: " + choices);
}

std::string disassembly(const Contents& contents, Diagnostics& diagnostics) {
  std::string text;
  for (size_t i = 0; i < contents.items.size(); ++i) {
    const Item& item = contents.items[i];
    if (contents.program)
      text +=
          "== artifact " + std::to_string(i) + ": " + report::printable(inspect::label(item.artifact)) + "\n";
    text += item.sameAs ? "the same as artifact " + std::to_string(*item.sameAs) + "\n"
                        : inspect::disassemble(item, diagnostics).value_or("");
  }
  return text;
}

std::string render(const Arguments& arguments, const Contents& contents, Diagnostics& diagnostics) {
  if (std::optional<std::string> name = arguments.value(Opt::extract)) {
    const Item& item = chooseItem(contents, *name);
    return arguments.has(Opt::disassemble) ? inspect::disassemble(item, diagnostics).value_or("")
                                           : item.bytes;
  }
  if (arguments.has(Opt::disassemble)) return disassembly(contents, diagnostics);
  return arguments.has(Opt::json) ? inspect::contentsJson(contents) : inspect::contentsText(contents);
}

}  // namespace

Status inspectCommand(const Arguments& arguments) {
  if (arguments.inputs().size() != 1)
    throw usageError("'oclc inspect' takes one bundle, artifact or recording");
  bool showsCode = arguments.has(Opt::extract) || arguments.has(Opt::disassemble);
  if (showsCode && arguments.has(Opt::json))
    throw usageError("--json cannot be combined with --extract or --disassemble");
  if (arguments.has(Opt::extract) && !arguments.has(Opt::disassemble) && !arguments.has(Opt::o))
    throw usageError("--extract needs -o FILE, or -o - for standard output");
  std::string path = arguments.inputs().front();
  std::string output = arguments.value(Opt::o).value_or("-");
  checkOutputs({path}, {output});
  if (isFolder(path)) {
    if (showsCode)
      throw usageError("for the code of a recorded build, inspect the program.oclb in its folder");
    const recording::Folder folder(path);
    writeFile(output,
              arguments.has(Opt::json) ? inspect::recordingJson(folder) : inspect::recordingText(folder));
    return Status::Done;
  }

  Diagnostics diagnostics;
  try {
    std::string bytes = readFile(path);
    std::optional<Contents> contents = inspect::readContents(bytes);
    if (!contents) contents = compiledContents(path, bytes, diagnostics);
    std::string text = contents ? render(arguments, *contents, diagnostics) : "";
    if (!diagnostics.failed() || !text.empty()) writeFile(output, text);
  } catch (const bundle::ReadError& error) {
    throw Failure(Status::BadInput, "cannot read '" + path + "': " + error.what());
  }
  return printDiagnostics(diagnostics);
}

}  // namespace oclc::tool
