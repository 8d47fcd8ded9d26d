#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bundle/artifact.hpp"
#include "job/diagnostic.hpp"
#include "job/job.hpp"

namespace oclc::inspect {

struct Item {
  bundle::Artifact artifact;
  std::string bytes;
  uint64_t storedSize = 0;
  std::optional<size_t> sameAs;  ///< An earlier item whose bytes it shares.
  bool understood = true;        ///< Whether this release could load it.
  std::optional<size_t> base;    ///< The item that it is compressed against.
};

/// What a bundle or a bare artifact holds.
struct Contents {
  std::optional<bundle::Program> program;  ///< Only a bundle has one.
  std::vector<Item> items;
};

/// Reads a bundle, checking every part, or a binary that describes itself. Returns nothing for SPIR-V and
/// for text other than PTX, which only the compiler can describe. Throws bundle::ReadError.
std::optional<Contents> readContents(std::string_view bytes);

/// Whether the bytes are an ELF file, a PoCL binary or PTX.
bool isBinary(std::string_view bytes);

/// The target that leaves SPIR-V or source as it is.
TargetName targetThatKeeps(std::string_view bytes);

/// Returns nothing, with the cause diagnosed, where there is no way or a tool is missing.
std::optional<std::string> disassemble(const Item& item, Diagnostics& diagnostics);

}  // namespace oclc::inspect
