#include "targets/nvidia/ptxas.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include <set>

#include "system/programs.hpp"

namespace oclc::targets::nvidia {
namespace {

using Groups = llvm::SmallVector<llvm::StringRef, 6>;

/// The number that the pattern's one group matches.
std::optional<uint64_t> figure(llvm::StringRef line, const char* pattern) {
  Groups groups;
  uint64_t value = 0;
  if (!llvm::Regex(pattern).match(line, &groups) || groups[1].getAsInteger(10, value)) return std::nullopt;
  return value;
}

void readFigures(llvm::StringRef line, bundle::Resources& resources) {
  if (auto bytes = figure(line, "([0-9]+) bytes stack frame")) resources.privateBytes = bytes;
  if (auto bytes = figure(line, "([0-9]+) bytes spill stores")) resources.spillBytes = bytes;
  if (auto bytes = figure(line, "([0-9]+) bytes cumulative stack size")) resources.privateBytes = bytes;
  if (auto registers = figure(line, "Used ([0-9]+) registers")) {
    resources.registers = registers;
    resources.localBytes = figure(line, "([0-9]+) bytes smem").value_or(0);
  }
}

}  // namespace

PtxasLog::PtxasLog(std::string_view output) {
  llvm::Regex message("^ptxas (.*, line ([0-9]+); )?(warning|error|fatal) *: (.*)");
  llvm::Regex properties("Function properties for (.+)");
  llvm::Regex version("requires PTX ISA \\.version ([0-9]+)\\.([0-9])");
  bundle::Resources* current = nullptr;
  Groups groups;
  auto number = [&](size_t group) {
    return static_cast<unsigned>(std::strtoul(groups[group].str().c_str(), nullptr, 10));
  };
  for (llvm::StringRef line : llvm::split(output, '\n')) {
    line = line.rtrim();
    if (version.match(line, &groups))
      neededPtxVersion = std::max(neededPtxVersion, number(1) * 10 + number(2));
    isBeyondPtxas |=
        line.contains("is not defined for option 'gpu-name'") || line.contains("Unsupported .version");
    if (message.match(line, &groups)) {
      if (groups[4] != "Ptx assembly aborted due to errors")
        messages.push_back(
            {groups[3] == "warning" ? Severity::Warning : Severity::Error, number(2), groups[4].str()});
    } else if (properties.match(line, &groups)) {
      current = &resources[groups[1].str()];
    } else if (current) {
      readFigures(line, *current);
    }
  }
}

Assembly assemble(const std::string& ptxas, std::string_view ptx, const std::vector<std::string>& options) {
  system::ScratchFolder scratch;
  std::vector<std::string> command{ptxas, scratch.write("program.ptx", ptx), "-o",
                                   scratch.path("program.cubin")};
  command.insert(command.end(), options.begin(), options.end());
  system::ToolRun run = system::runTool(command);
  Assembly assembly{run.status == 0 ? scratch.read("program.cubin") : std::nullopt, run.output,
                    PtxasLog(run.output)};
  if (run.status < 0) assembly.output += run.ending;
  return assembly;
}

std::vector<std::string> architecturesOf(const std::string& ptxas) {
  const std::string help = system::runTool({ptxas, "--help"}).output;
  std::set<unsigned> capabilities;
  for (llvm::StringRef quoted : llvm::split(help, '\''))
    if (unsigned capability = 0; quoted.consume_front("sm_") && !quoted.getAsInteger(10, capability))
      capabilities.insert(capability);
  std::vector<std::string> names;
  names.reserve(capabilities.size());
  for (unsigned capability : capabilities) names.push_back("sm_" + std::to_string(capability));
  return names;
}

}  // namespace oclc::targets::nvidia
