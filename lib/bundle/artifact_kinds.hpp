#pragma once

#include <string_view>

#include "bundle/artifact.hpp"

namespace oclc::bundle {

/// What every part of oclc must know of one kind of artifact.
struct KindInfo {
  ArtifactKind kind;
  const char* name;       ///< For --target, in reports and for OCLC_LOADER_FORCE.
  const char* extension;  ///< Of a file that holds one such artifact.
  /// A whole --target, for messages. Null where the extension of an output is enough to choose the target.
  const char* exampleTarget;
  bool isMachineCode;  ///< Whether a driver takes it without compiling.
  int loadOrder;       ///< The loader tries the lowest first.
};

inline constexpr const char* bundleExtension = ".oclb";
/// Any kind may be written to a file with this one.
inline constexpr const char* binaryExtension = ".bin";

inline constexpr KindInfo artifactKinds[] = {
    {ArtifactKind::Source, "source", ".cl", "source", false, 4},
    {ArtifactKind::Spirv, "spirv", ".spv", nullptr, false, 3},
    {ArtifactKind::Ptx, "ptx", ".ptx", nullptr, false, 2},
    {ArtifactKind::Cubin, "cubin", ".cubin", "cubin:sm_90", true, 1},
    {ArtifactKind::AmdCodeObject, "amd", ".hsaco", "amd:gfx1030", true, 1},
    {ArtifactKind::IntelZebin, "intel", binaryExtension, "intel:tgllp", true, 1},
    {ArtifactKind::DeviceBinary, "device", binaryExtension, "device", true, 0},
};

/// Stands for what a later release may have written.
inline constexpr KindInfo unknownKind{ArtifactKind{}, "unknown", binaryExtension, nullptr, false, 4};

constexpr const KindInfo& infoOf(ArtifactKind kind) {
  for (const KindInfo& info : artifactKinds)
    if (info.kind == kind) return info;
  return unknownKind;
}

constexpr bool isKnown(ArtifactKind kind) { return infoOf(kind).kind != unknownKind.kind; }

/// One that is not known, for any other name.
constexpr ArtifactKind kindNamed(std::string_view name) {
  for (const KindInfo& info : artifactKinds)
    if (name == info.name) return info.kind;
  return unknownKind.kind;
}

}  // namespace oclc::bundle
