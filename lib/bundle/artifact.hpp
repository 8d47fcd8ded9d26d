#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bundle/reflection.hpp"

namespace oclc::bundle {

/// Bundles store these numbers. A reader passes over an artifact of a kind that it does not know.
enum class ArtifactKind : uint32_t {
  Source = 1,
  Spirv = 2,
  Ptx = 3,
  Cubin = 4,
  AmdCodeObject = 5,
  IntelZebin = 6,
  DeviceBinary = 7,
};

/// One -D or -U.
struct Define {
  std::string name;
  std::optional<std::string> value;  ///< None for -U. A bare -DNAME has the value "1".
  std::string parameters;            ///< "(a,b)" for a function-like macro.
};

/// Defines and other options of clBuildProgram, which add to a program's or replace them.
struct Settings {
  std::vector<Define> defines;
  std::vector<std::string> options;  ///< Each with its argument, if it has one. No -D or -U.
};

/// One --for.
struct TargetRule {
  std::string pattern;
  Settings settings;
};

/// A macro that SPIR-V holds as a specialization constant, and every other artifact at its default.
/// Source sees it as ((type)(value)). Its SpecId is its place in the list of them.
struct SpecConstant {
  std::string name;
  std::string type;  ///< An OpenCL C scalar type.
  std::string defaultValue;
};

/// A device macro that the source tested, and the answer that it got.
struct TestedMacro {
  std::string name;
  bool defined = false;
};

/// What must hold of a device and a request for an artifact to behave as its source would.
struct Assumptions {
  std::vector<TestedMacro> deviceMacros;
  uint32_t minVersion = 0;  ///< The range of __OPENCL_VERSION__ over which the source reads the same.
  uint32_t maxVersion = UINT32_MAX;
  /// Sorted identifierHash() of every identifier that a define could replace. Unused for source.
  std::vector<uint32_t> identifiers;
  std::vector<std::string> fixedMacros;         ///< Source only: those that chose a computed include.
  std::vector<std::string> unverifiableMacros;  ///< Tested, but no query reveals them. Never compared.
  /// An input was SPIR-V, so any define may have mattered to its source.
  bool hasUnknownIdentifiers = false;
  std::vector<std::string> sameStandards;  ///< Other values of -cl-std that were seen to give the same code.
};

/// Something that a target wants remembered, such as the math library that it used.
struct Property {
  std::string name;
  std::string value;
};

/// Everything about an artifact but its bytes.
struct Artifact {
  ArtifactKind kind = ArtifactKind::Source;
  std::string target;         ///< As --target names it: "ptx:sm_70".
  std::string architecture;   ///< "sm_70", "gfx90a:xnack-", "tgllp", or a device binary's device name.
  uint32_t addressBits = 0;   ///< Zero where any will do.
  uint32_t spirvVersion = 0;  ///< 120 is 1.2.
  // With the architecture, these name the one driver that takes a device binary.
  std::string platform;
  std::string driverVersion;
  std::string instructionSet;

  std::vector<Define> variant;  ///< One value for each of the bundle's variant macros.
  std::string profile;          ///< The name of the profile that it was compiled for, if any.
  uint64_t sourceHash = 0;      ///< Of the text of the source and its includes, whatever their paths.
  Assumptions assumptions;
  Reflection reflection;
  std::vector<Property> properties;
  Settings config;     ///< From --config. Only a request with the same gets the artifact.
  Settings forTarget;  ///< From --for. They serve a request that does not name them.
};

/// The values of one --variant. The first serves a request that names none.
struct VariantAxis {
  std::string name;
  std::vector<std::string> values;  ///< None for a switch, which is once undefined and once 1.
};

struct LocalSize {
  std::string kernel;
  std::vector<uint32_t> lengths;  ///< None for the driver's choice.
};

/// The best way to run a program on one device, which is named as in Device.
struct Tuning {
  std::string device;
  std::string type;
  std::string architecture;
  std::string vendor;
  std::vector<Define> variant;  ///< Every entry of a program has the same macros.
  std::vector<LocalSize> localSizes;
};

/// What all artifacts of a bundle share.
struct Program {
  std::string name;                  ///< The stem of the source file's name.
  std::vector<std::string> options;  ///< For clBuildProgram, one a string: -cl-std=..., other -cl-*, -w.
  std::vector<Define> defines;       ///< In command-line order, without variants and constants.
  std::vector<VariantAxis> variants;
  std::vector<SpecConstant> specConstants;
  // Release 1.0 knows none of the rest, and would misread it in the lists above.
  std::vector<std::string> switches;       ///< The variant macros without values.
  std::vector<std::string> vendorOptions;  ///< Each is for one vendor's driver alone.
  std::vector<TargetRule> targetRules;
  std::vector<Tuning> tunings;
};

/// 32-bit FNV-1a. Bundles keep identifiers as hashes so that they hold no source text; a collision
/// only passes over an artifact that would have served.
constexpr uint32_t identifierHash(std::string_view identifier) {
  uint32_t hash = 2166136261U;
  for (char c : identifier) hash = (hash ^ static_cast<unsigned char>(c)) * 16777619U;
  return hash;
}

}  // namespace oclc::bundle
