#include "targets/intel/ocloc.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include <array>
#include <set>

#include "bundle/text.hpp"
#include "system/programs.hpp"
#include "targets/driver_log.hpp"
#include "targets/intel/macro_probe.hpp"
#include "targets/intel/zebin.hpp"

namespace oclc::targets::intel {
namespace {

using llvm::StringRef;

constexpr const char* packages = "intel-ocloc, or on Debian 12 intel-opencl-icd";

/// From Arc on, ocloc's kernels are bindless by default, and OpenCL's driver compiles those anew at each
/// load.
constexpr std::array bindful{"-stateful_address_mode", "bindful"};

/// For these names ocloc writes an archive of binaries, one for each member of a family.
bool isFamily(StringRef name) {
  return name.take_front(2).equals_insensitive("xe") || name.take_front(3).equals_insensitive("gen");
}

bool mayNameOneDevice(StringRef name) {
  return !name.empty() && !isFamily(name) && llvm::isAlnum(name.front()) &&
         llvm::all_of(name, [](char c) { return llvm::isAlnum(c) || c == '-' || c == '_' || c == '.'; });
}

void reportCrash(const system::ToolRun& run, Diagnostics& diagnostics) {
  Diagnostic& crash = diagnostics.fail(Status::Crash, rules::crash, "ocloc crashed: " + run.ending);
  if (!run.output.empty()) crash.note(StringRef(run.output).trim().str());
}

/// ocloc opens the compiler's libraries as it runs, so its package does not depend on them.
bool reportMissingLibrary(const system::ToolRun& run, Diagnostics& diagnostics) {
  static const llvm::Regex failure("Loading of (FCL|IGC) library has failed[^\n]*lib[a-z]+\\.so\\.([0-9]+)");
  llvm::SmallVector<StringRef, 3> groups;
  if (!failure.match(run.output, &groups)) return false;
  std::string version = groups[2].str();
  diagnostics
      .fail(Status::Missing, "missing-tool", "ocloc cannot load the libraries of Intel's graphics compiler")
      .note("install the packages libigc" + version + " and libigdfcl" + version);
  return true;
}

}  // namespace

std::optional<Ocloc> Ocloc::find(Diagnostics& diagnostics) {
  if (std::optional<std::string> path = system::findTool("ocloc")) return Ocloc(*path);
  diagnostics
      .fail(Status::Missing, "missing-tool", "Intel's offline compiler, ocloc, was not found on the PATH")
      .note(std::string("install the package ") + packages);
  return std::nullopt;
}

std::vector<std::string> Ocloc::deviceNames() const {
  std::string help = system::runTool({path_, "ids", "--help"}).output;
  std::vector<std::string> names = bundle::split(StringRef(help).split("acronyms:").second, ", .\n");
  llvm::erase_if(names, isFamily);
  return names;
}

std::vector<std::string> Ocloc::architectures(Diagnostics& diagnostics) const {
  std::vector<std::string> names;
  std::set<std::string> versions{""};
  for (const std::string& name : deviceNames())
    if (versions.insert(ipVersion(name)).second) names.push_back(name);
  if (names.empty())
    diagnostics.fail(Status::Missing, "missing-tool", "'" + path_ + " ids' lists no architecture")
        .note(std::string("reinstall the package ") + packages);
  return names;
}

void Ocloc::refuseDevice(const std::string& device, Diagnostics& diagnostics) const {
  diagnostics
      .fail(Status::BadCommand, "architecture",
            device.empty() ? "the target 'intel' needs an architecture, as in intel:tgllp"
                           : "unknown Intel architecture '" + device + "'")
      .note("this ocloc knows " + llvm::join(deviceNames(), ", ") +
            "; it also takes a version, such as 12.0.0");
}

std::vector<std::string> Ocloc::listedMacros(const std::string& device) const {
  std::vector<std::string> names;
  for (const char* query : {"CL_DEVICE_EXTENSIONS", "CL_DEVICE_OPENCL_C_FEATURES"}) {
    system::ToolRun run = system::runToolInScratch({path_, "query", query, "-device", device});
    if (run.status != 0) break;
    llvm::append_range(names, bundle::split(run.output, " :\n"));
  }
  return names;
}

std::optional<IntelArchitecture> Ocloc::probe(const std::string& device, const std::string& standard,
                                              Diagnostics& diagnostics) const {
  if (!mayNameOneDevice(device)) {
    refuseDevice(device, diagnostics);
    return std::nullopt;
  }
  system::ScratchFolder scratch;
  const std::vector<std::string> listed = listedMacros(device);
  std::string source = scratch.write("probe.cl", macroProbe(listed));
  system::ToolRun run;
  // Older releases do not know the option, and the newest GPUs have no such mode.
  for (bool takesBindful : {true, false}) {
    std::vector<std::string> command{path_,
                                     "compile",
                                     "-file",
                                     source,
                                     "-device",
                                     device,
                                     "-spv_only",
                                     "-out_dir",
                                     scratch.path(""),
                                     "-options",
                                     "-cl-std=" + standard + " " + probeOption};
    if (takesBindful) llvm::append_range(command, bindful);
    run = system::runTool(command);
    if (std::optional<IntelArchitecture> architecture = readMacroProbe(run.output)) {
      architecture->ipVersion = ipVersion(device);
      architecture->takesBindful = takesBindful;
      if (listed.empty()) addDriversOwnMacros(*architecture);
      return architecture;
    }
  }
  if (reportMissingLibrary(run, diagnostics)) return std::nullopt;
  if (run.status < 0)
    reportCrash(run, diagnostics);
  else if (StringRef(run.output).contains("Cannot get HW Info"))
    refuseDevice(device, diagnostics);
  else
    diagnostics
        .fail(Status::Missing, "missing-tool", "ocloc cannot compile: " + StringRef(run.output).trim().str())
        .note(std::string("reinstall the package ") + packages);
  return std::nullopt;
}

std::string Ocloc::ipVersion(const std::string& device) const {
  if (StringRef(device).contains('.')) return device;
  std::string output = system::runTool({path_, "ids", device}).output;
  return llvm::getToken(StringRef(output).split("Matched ids:").second).first.str();
}

void Ocloc::compile(std::string_view spirv, const std::string& device, const IntelArchitecture& architecture,
                    const std::vector<std::string>& options, Result& result, Diagnostics& diagnostics) const {
  system::ScratchFolder scratch;
  std::vector<std::string> command{path_,
                                   "compile",
                                   "-spirv_input",
                                   "-file",
                                   scratch.write("program.spv", spirv),
                                   "-device",
                                   device,
                                   "--format",
                                   "zebin",
                                   "-options",
                                   llvm::join(options, " "),
                                   "-out_dir",
                                   scratch.path(""),
                                   "-output",
                                   "built",
                                   "-output_no_suffix"};
  if (architecture.takesBindful) llvm::append_range(command, bindful);
  system::ToolRun run = system::runTool(command);
  if (reportMissingLibrary(run, diagnostics)) return;
  result.toolLog = run.output;
  addDriverLog(run.output, {}, diagnostics);
  // Releases differ in whether they add an extension.
  std::optional<std::string> zebin = scratch.read("built");
  if (!zebin) zebin = scratch.read("built.bin");
  if (run.status == 0 && zebin)
    result.bytes = std::move(*zebin);
  else if (run.status < 0)
    reportCrash(run, diagnostics);
  else if (!diagnostics.failed())
    diagnostics.error("driver-error", {}, "ocloc refused the program: " + StringRef(run.output).trim().str());
}

std::optional<std::string> Ocloc::disassemble(std::string_view zebin, Diagnostics& diagnostics) const {
  std::vector<bundle::Kernel> kernels = describe(zebin).reflection.kernels;
  system::ScratchFolder scratch;
  system::ToolRun run = system::runTool(
      {path_, "disasm", "-file", scratch.write("program.bin", zebin), "-dump", scratch.path("")});
  if (StringRef(run.output).contains("couldn't load iga")) {
    diagnostics.fail(Status::Missing, "missing-tool", "ocloc cannot disassemble without libiga64.so")
        .note("install the package libigc-dev");
    return std::nullopt;
  }
  std::string text;
  for (const bundle::Kernel& kernel : kernels) {
    std::optional<std::string> code = scratch.read(".text." + kernel.name + ".asm");
    if (!code) {
      diagnostics.error(
          "driver-error", {},
          "ocloc did not disassemble '" + kernel.name + "': " + StringRef(run.output).trim().str());
      return std::nullopt;
    }
    text += kernel.name + ":\n" + *code;
  }
  return text;
}

}  // namespace oclc::targets::intel
