#pragma once

// The layout that docs/bundle-format.md describes. A field's number never changes and is never used again.

#include "bundle/reader.hpp"

namespace oclc::bundle::format {

inline constexpr std::string_view magic{"OCLB\r\n\x1a\n", 8};
inline constexpr uint32_t version = 1;
/// Rises with each new assumption, which an older reader must not overlook as it does other fields.
inline constexpr uint32_t level = 4;

inline constexpr uint64_t maxCompressedArtifact = uint64_t{1} << 30;  ///< With its bases.
/// An artifact with its bases is at most this many times as large as it is alone, and this many blobs.
inline constexpr uint64_t maxChainFactor = 3;
/// A compressed record is at most this many times as large as all stored blobs, which bounds a reader's
/// memory.
inline constexpr uint64_t maxRecordFactor = 16;

/// An entry of this kind is no artifact. Its code is an Index.
inline constexpr ArtifactKind indexKind{127};
inline constexpr uint32_t indexLevel = 4;

inline constexpr size_t versionOffset = 8;
inline constexpr size_t directorySizeOffset = 12;
inline constexpr size_t totalSizeOffset = 16;
inline constexpr size_t checksumOffset = 24;
inline constexpr size_t headerSize = 32;

enum Encoding : uint32_t { plain = 0, zstd = 1, zstdWithBase = 2 };

template <typename Number>
Number readLittleEndian(const char* bytes) {
  Number number = 0;
  for (size_t i = 0; i < sizeof number; ++i) number |= Number{static_cast<unsigned char>(bytes[i])} << 8 * i;
  return number;
}

template <typename Number>
void appendLittleEndian(std::string& bytes, Number number) {
  for (size_t i = 0; i < sizeof number; ++i) bytes += static_cast<char>(number >> 8 * i);
}

struct Directory {
  Program program;
  std::vector<StoredArtifact> artifacts;
};

/// Takes the place of the directory's entries, which are then only those that release 1.0 can read.
struct Index {
  std::vector<StoredArtifact> artifacts;
};

struct ResourceTable {
  std::vector<std::string> rows;  ///< Each is a ResourceRow, and is decoded when it is needed.
};

struct ResourceRow {
  std::vector<Resources> kernels;
};

/// A part of Reflection.
struct Needs {
  std::vector<std::string> extensions;
};

/// Names each field of a record to a visitor, which reads or writes it.
template <typename Record>
struct Fields;

// NOLINTBEGIN(bugprone-macro-parentheses)
#define OCLC_RECORD(Record, ...)                    \
  template <>                                       \
  struct Fields<Record> {                           \
    template <typename Visitor, typename Self>      \
    static void visit(Visitor& field, Self& self) { \
      __VA_ARGS__;                                  \
    }                                               \
  }
// NOLINTEND(bugprone-macro-parentheses)

OCLC_RECORD(Directory, field(1, self.program), field(2, self.artifacts));
OCLC_RECORD(Program, field(1, self.name), field(2, self.options), field(3, self.defines),
            field(4, self.variants), field(5, self.specConstants), field(6, self.switches),
            field(7, self.vendorOptions), field(8, self.targetRules), field(9, self.tunings));
OCLC_RECORD(Tuning, field(1, self.device), field(2, self.type), field(3, self.architecture),
            field(4, self.vendor), field(5, self.variant), field(6, self.localSizes));
OCLC_RECORD(LocalSize, field(1, self.kernel), field(2, self.lengths));
OCLC_RECORD(Settings, field(1, self.defines), field(2, self.options));
OCLC_RECORD(TargetRule, field(1, self.pattern), field(2, self.settings));
OCLC_RECORD(Define, field(1, self.name), field(2, self.value), field(3, self.parameters));
OCLC_RECORD(VariantAxis, field(1, self.name), field(2, self.values));
OCLC_RECORD(SpecConstant, field(1, self.name), field(2, self.type), field(3, self.defaultValue));
OCLC_RECORD(StoredArtifact, field(1, self.summary), field(2, self.level), field(3, self.code),
            field(4, self.identifiers), field(5, self.reflection), field(6, self.resources),
            field(7, self.resourcesRow));
OCLC_RECORD(Blob, field(1, self.offset), field(2, self.storedSize), field(3, self.checksum),
            field(4, self.encoding), field(5, self.size), field(6, self.base));
OCLC_RECORD(Index, field(2, self.artifacts));
OCLC_RECORD(ResourceTable, field(1, self.rows));
OCLC_RECORD(ResourceRow, field(1, self.kernels));
OCLC_RECORD(Artifact, field(1, self.kind), field(2, self.target), field(3, self.architecture),
            field(4, self.addressBits), field(5, self.spirvVersion), field(6, self.platform),
            field(7, self.driverVersion), field(8, self.instructionSet), field(9, self.variant),
            field(10, self.profile), field(11, self.sourceHash), field(12, self.assumptions),
            field(13, self.properties), field(14, self.config), field(15, self.forTarget));
OCLC_RECORD(Assumptions, field(1, self.deviceMacros), field(2, self.minVersion), field(3, self.maxVersion),
            field(4, self.fixedMacros), field(5, self.unverifiableMacros),
            field(6, self.hasUnknownIdentifiers), field(7, self.sameStandards));
OCLC_RECORD(TestedMacro, field(1, self.name), field(2, self.defined));
OCLC_RECORD(Property, field(1, self.name), field(2, self.value));
OCLC_RECORD(Reflection, field(1, self.kernels), field(2, self.extensions));
OCLC_RECORD(Needs, field(2, self.extensions));
OCLC_RECORD(Kernel, field(1, self.name), field(2, self.arguments), field(3, self.requiredWorkGroupSize[0]),
            field(4, self.requiredWorkGroupSize[1]), field(5, self.requiredWorkGroupSize[2]),
            field(6, self.localMemory), field(7, self.constantMemory), field(8, self.resources));
OCLC_RECORD(Argument, field(1, self.name), field(2, self.type), field(3, self.baseType), field(4, self.kind),
            field(5, self.size), field(6, self.addressSpace), field(7, self.access),
            field(8, self.qualifiers));
OCLC_RECORD(Resources, field(1, self.registers), field(2, self.scalarRegisters), field(3, self.spillBytes),
            field(4, self.privateBytes), field(5, self.localBytes), field(6, self.codeBytes));

#undef OCLC_RECORD

/// The low three bits of a field's tag.
enum WireType : uint32_t { number = 0, sized = 2 };

}  // namespace oclc::bundle::format
