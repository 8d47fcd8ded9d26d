#include "inspect/text.hpp"

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/StringExtras.h>

#include <map>

#include "bundle/text.hpp"
#include "bundle/tuning.hpp"
#include "bundle/variants.hpp"
#include "inspect/table.hpp"
#include "job/command.hpp"
#include "report/text.hpp"

namespace oclc::inspect {
namespace {

using bundle::versionText;
using report::printable;
using std::to_string;

template <typename Range, typename Spell>
std::string joined(const Range& range, const char* separator, Spell spell) {
  std::string text;
  for (const auto& element : range) text += (text.empty() ? "" : separator) + spell(element);
  return text;
}

/// A named line, continued below where it is long. Nothing for an empty value.
std::string field(const std::string& indent, std::string name, const std::string& value) {
  constexpr size_t nameWidth = 22;
  constexpr size_t lineWidth = 110;
  if (value.empty()) return "";
  name = printable(name);
  std::string text;
  std::string line = indent + name + std::string(nameWidth - std::min(name.size(), nameWidth - 1) - 1, ' ');
  for (const std::string& word : bundle::split(printable(value), " ")) {
    if (line.size() + 1 + word.size() > lineWidth && line.size() > indent.size() + nameWidth)
      text += std::exchange(line, indent + std::string(nameWidth - 1, ' ')) + "\n";
    line += " " + word;
  }
  return text + line + "\n";
}

std::string programText(const bundle::Program& program) {
  auto axis = [](const bundle::VariantAxis& a) { return describe(a); };
  auto constant = [](const bundle::SpecConstant& c) { return c.name + ":" + c.type + "=" + c.defaultValue; };
  std::string text = "program " + printable(program.name) + "\n" +
                     field("  ", "options", llvm::join(program.options, " ")) +
                     field("  ", "vendors' options", llvm::join(program.vendorOptions, " ")) +
                     field("  ", "defines", joined(program.defines, " ", bundle::asOption)) +
                     field("  ", "variants", joined(axesOf(program), " ", axis)) +
                     field("  ", "constants", joined(program.specConstants, " ", constant));
  for (const auto& [pattern, settings] : program.targetRules)
    text += field("  ", "for " + pattern, describe(settings));
  for (const bundle::Tuning& tuning : program.tunings)
    text += field("  ", "tuning", "for '" + nameOf(tuning) + "': " + describe(tuning));
  return text + "\n";
}

std::string assumptionsText(const bundle::Assumptions& assumptions) {
  std::vector<std::string> parts;
  parts.reserve(assumptions.deviceMacros.size());
  for (const bundle::TestedMacro& macro : assumptions.deviceMacros)
    parts.push_back((macro.defined ? "" : "no ") + macro.name);
  if (assumptions.minVersion != 0)
    parts.push_back("__OPENCL_VERSION__ >= " + to_string(assumptions.minVersion));
  if (assumptions.maxVersion != UINT32_MAX)
    parts.push_back("__OPENCL_VERSION__ <= " + to_string(assumptions.maxVersion));
  return llvm::join(parts, ", ");
}

std::string itemText(const Item& item, size_t number) {
  const bundle::Artifact& artifact = item.artifact;
  std::string size = to_string(item.bytes.size()) + " bytes";
  if (item.sameAs)
    size += ", shared with artifact " + to_string(*item.sameAs);
  else if (item.storedSize != item.bytes.size())
    size += ", stored in " + to_string(item.storedSize) +
            (item.base ? " against artifact " + to_string(*item.base) : "");
  std::string text = "artifact " + to_string(number) + ": " + printable(label(artifact)) + "\n";
  auto add = [&](const std::string& name, const std::string& value) { text += field("  ", name, value); };
  add("size", size);
  add("unusable", item.understood ? "" : "it needs a later release of oclc");
  add("SPIR-V", artifact.spirvVersion ? versionText(artifact.spirvVersion) : "");
  add("address bits", artifact.addressBits ? to_string(artifact.addressBits) : "");
  add(artifact.kind == bundle::ArtifactKind::DeviceBinary ? "device" : "architecture", artifact.architecture);
  add("platform", artifact.platform);
  add("driver", artifact.driverVersion);
  add("instruction set", artifact.instructionSet);
  for (const bundle::Property& property : artifact.properties) add(property.name, property.value);
  add("needs", llvm::join(artifact.reflection.extensions, " "));
  add("assumes", assumptionsText(artifact.assumptions));
  add("defines",
      artifact.assumptions.hasUnknownIdentifiers ? "none may change, since an input was SPIR-V" : "");
  add("same code in", llvm::join(artifact.assumptions.sameStandards, " "));
  add("fixed macros", llvm::join(artifact.assumptions.fixedMacros, " "));
  add("unverifiable macros", llvm::join(artifact.assumptions.unverifiableMacros, " "));
  return text + "\n";
}

std::string kernelText(const bundle::Kernel& kernel, bool keepsArguments) {
  const auto& group = kernel.requiredWorkGroupSize;
  return "kernel " + printable(keepsArguments ? signature(kernel) : kernel.name) + "\n" +
         field("  ", "work-group size",
               group[0] ? joined(group, "x", [](uint32_t n) { return to_string(n); }) : "") +
         field("  ", "local memory", kernel.localMemory ? to_string(kernel.localMemory) + " bytes" : "") +
         field("  ", "constant memory",
               kernel.constantMemory ? to_string(kernel.constantMemory) + " bytes" : "");
}

/// Most artifacts agree on a kernel, which is then shown once.
std::string kernelsText(const Contents& contents) {
  llvm::MapVector<std::string, std::vector<std::string>, std::map<std::string, unsigned>> holders;
  for (size_t i = 0; i < contents.items.size(); ++i) {
    const bundle::Artifact& artifact = contents.items[i].artifact;
    bool isNvidia =
        artifact.kind == bundle::ArtifactKind::Ptx || artifact.kind == bundle::ArtifactKind::Cubin;
    for (const bundle::Kernel& kernel : artifact.reflection.kernels)
      holders[kernelText(kernel, contents.program || !isNvidia)].push_back(to_string(i));
  }
  std::string text;
  for (const auto& [kernel, numbers] : holders)
    text += kernel + field("  ", "in artifacts",
                           numbers.size() == contents.items.size() ? "" : llvm::join(numbers, " "));
  return text;
}

std::string resourcesText(const Contents& contents) {
  Table table({"kernel", "artifact", ">registers", ">scalar", ">spilled", ">private", ">local", ">code"});
  for (const Item& item : contents.items)
    for (const bundle::Kernel& kernel : item.artifact.reflection.kernels) {
      const bundle::Resources& r = kernel.resources;
      std::array figures{r.registers,    r.scalarRegisters, r.spillBytes,
                         r.privateBytes, r.localBytes,      r.codeBytes};
      std::vector<std::string> row{kernel.name, label(item.artifact)};
      for (const std::optional<uint64_t>& figure : figures) row.push_back(figure ? to_string(*figure) : "");
      if (llvm::any_of(figures, [](const auto& figure) { return figure.has_value(); }))
        table.add(std::move(row));
    }
  return table.empty() ? "" : "\n" + table.text();
}

std::string deviceText(const device::Listing& listing, const device::ChosenDevice& chosen) {
  const bundle::Device& device = chosen.device;
  std::string text = "  device " + to_string(chosen.index) + ": " + printable(device.name) + "\n";
  auto add = [&](const char* name, const std::string& value) { text += field("    ", name, value); };
  add("type", device.type + (device.embeddedProfile ? ", embedded profile" : ""));
  add("vendor", device.vendor);
  add("architecture", device.architecture);
  add("driver", device.driverVersion);
  add("OpenCL", versionText(device.version));
  add("OpenCL C", joined(device.languageVersions, " ", versionText));
  add("SPIR-V", device.spirvVersions.empty() ? "none" : joined(device.spirvVersions, " ", versionText));
  add("address bits", to_string(device.addressBits) + (device.littleEndian ? "" : ", big-endian"));
  add("work-group size", to_string(device.workGroupSize) + ", within " +
                             joined(device.workItemSizes, "x", [](uint64_t n) { return to_string(n); }));
  add("local memory", to_string(device.localMemorySize) + " bytes");
  add("constant memory",
      to_string(device.constantBufferSize) + " bytes, " + to_string(device.constantArguments) + " arguments");
  add("parameters", to_string(device.parameterSize) + " bytes");
  add("images", !device.imageSupport ? "none"
                                     : to_string(device.readImageArguments) + " read, " +
                                           to_string(device.writeImageArguments) + " written, " +
                                           to_string(device.samplers) + " samplers");
  add("extensions", llvm::join(device.extensions, " "));
  add("features", llvm::join(device.features, " "));
  for (const std::string& target : suitableTargets(listing, chosen))
    text += "    --target " + printable(joinCommand({target})) + "\n";
  return text;
}

}  // namespace

std::string declaration(const bundle::Argument& argument) {
  using bundle::Access;
  static const std::map<bundle::AddressSpace, std::string> spaces{
      {bundle::AddressSpace::Global, "global "},
      {bundle::AddressSpace::Constant, "constant "},
      {bundle::AddressSpace::Local, "local "}};
  static const std::map<Access, std::string> accesses{{Access::ReadOnly, "read_only "},
                                                      {Access::WriteOnly, "write_only "},
                                                      {Access::ReadWrite, "read_write "}};
  auto spelled = [](const auto& names, auto key) { return names.count(key) ? names.at(key) : ""; };
  std::string text = spelled(accesses, argument.access);
  if (argument.kind == bundle::ArgumentKind::Pointer) {
    bool isConst =
        argument.access == Access::ReadOnly && argument.addressSpace != bundle::AddressSpace::Constant;
    text = spelled(spaces, argument.addressSpace) + (isConst ? "const " : "");
  }
  if (argument.kind == bundle::ArgumentKind::Pipe) text += "pipe ";
  return text + argument.type + (argument.name.empty() ? "" : " " + argument.name);
}

std::string signature(const bundle::Kernel& kernel) {
  return kernel.name + "(" + joined(kernel.arguments, ", ", declaration) + ")";
}

std::string label(const bundle::Artifact& artifact) {
  std::string build = bundle::describe(artifact.variant, artifact.config);
  return artifact.target + (build.empty() ? "" : " " + build) +
         (artifact.profile.empty() ? "" : " for " + artifact.profile);
}

std::string contentsText(const Contents& contents) {
  std::string text = contents.program ? programText(*contents.program) : "";
  for (size_t i = 0; i < contents.items.size(); ++i) text += itemText(contents.items[i], i);
  return text + kernelsText(contents) + resourcesText(contents);
}

std::string devicesText(const device::Listing& listing, const std::vector<device::ChosenDevice>& shown) {
  bool showsAll = shown.size() == allDevices(listing).size();
  std::vector<std::string> parts;
  size_t first = 0;
  for (const device::Platform& platform : listing.platforms) {
    size_t end = first + platform.devices.size();
    std::string devices;
    for (const device::ChosenDevice& chosen : shown)
      if (chosen.index >= first && chosen.index < end) devices += deviceText(listing, chosen);
    if (showsAll || !devices.empty())
      parts.push_back("platform " + printable(platform.name) + "\n" + field("  ", "vendor", platform.vendor) +
                      field("  ", "version", platform.version) +
                      (devices.empty() ? "  no devices\n" : devices));
    first = end;
  }
  return llvm::join(parts, "\n");
}

}  // namespace oclc::inspect
