#pragma once

#include "bundle/checksum.hpp"
#include "bundle/encoder.hpp"
#include "bundle/writer.hpp"

namespace oclc::bundle {

/// No field has its default value.
inline Program sampleProgram() {
  return {"blur",
          {"-cl-std=CL1.2", "-cl-mad-enable"},
          {{"TILE", "16"}, {"EMPTY", ""}, {"GONE", std::nullopt}, {"TWICE", "2*(x)", "(x)"}},
          {{"REAL", {"float", "", "double"}}},
          {{"STEPS", "uint", "8"}}};
}

inline Artifact sampleArtifact() {
  Argument argument{
      "in", "real*", "float*", ArgumentKind::Pointer, 4, AddressSpace::Global, Access::ReadOnly};
  return {
      ArtifactKind::Spirv,
      "spirv:1.2",
      "architecture",
      64,
      120,
      "platform",
      "driver",
      "instructions",
      {{"REAL", "float"}},
      "profile",
      UINT64_MAX - 1,
      {{{"cl_khr_fp64", true}, {"cl_khr_fp16", false}}, 110, 299, {1, 0x80000000}, {"HEADER"}, {"__clang__"}},
      {{{"blur", {argument}, {8, 4, 2}, 256, 32, {0, 1, 2, 3, 4, 5}}}, {"cl_khr_fp64"}},
      {{"math", "libclc"}}};
}

/// Makes the header agree with changed bytes, so that the change reaches the parser.
inline void reseal(std::string& bytes) {
  if (bytes.size() < format::headerSize) return;
  auto directorySize = format::readLittleEndian<uint32_t>(&bytes[format::directorySizeOffset]);
  std::string fields;
  format::appendLittleEndian<uint64_t>(fields, bytes.size());
  format::appendLittleEndian(fields,
                             checksum(std::string_view(bytes).substr(format::headerSize, directorySize)));
  bytes.replace(format::totalSizeOffset, fields.size(), fields);
}

/// Reads every part of a bundle. With `forge`, each blob's checksum is first made to agree with its bytes.
inline size_t readEverything(std::string_view bytes, bool forge = false) {
  Reader reader(bytes);
  auto directorySize = format::readLittleEndian<uint32_t>(&bytes[format::directorySizeOffset]);
  std::string_view blobs = bytes.substr(format::headerSize + directorySize);
  size_t total = 0;
  for (StoredArtifact stored : reader.artifacts()) {
    for (Blob* blob : {&stored.code, &stored.identifiers, &stored.reflection})
      if (forge && !blob->base && blob->offset <= blobs.size())
        blob->checksum = checksum(blobs.substr(blob->offset, blob->storedSize));
    std::string buffer;
    total += reader.artifact(stored).reflection.kernels.size() + reader.code(stored, buffer).size();
  }
  return total;
}

inline std::string_view directoryOf(std::string_view bytes) {
  return bytes.substr(format::headerSize,
                      format::readLittleEndian<uint32_t>(&bytes[format::directorySizeOffset]));
}

inline std::string withDirectory(std::string bytes, const format::Directory& directory) {
  const std::string encoded = Encoder::encode(directory);
  std::string size;
  format::appendLittleEndian<uint32_t>(size, encoded.size());
  bytes.replace(format::headerSize, directoryOf(bytes).size(), encoded);
  bytes.replace(format::directorySizeOffset, size.size(), size);
  reseal(bytes);
  return bytes;
}

/// Empty where it can all be read.
inline std::string refusalOf(std::string_view bytes) {
  try {
    readEverything(bytes);
  } catch (const ReadError& error) {
    return error.what();
  }
  return "";
}

}  // namespace oclc::bundle
