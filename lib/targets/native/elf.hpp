#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bundle/reflection.hpp"

namespace oclc::targets::native {

/// The parts of a 64-bit little-endian ELF file, as views of its bytes.
struct Elf {
  struct Section {
    std::string_view name;
    std::string_view bytes;
  };
  struct Symbol {
    std::string_view name;
    uint64_t address = 0;
    std::string_view code;  ///< Empty for anything but a function.
    uint8_t flags = 0;      ///< st_other.
  };

  /// Throws bundle::ReadError.
  explicit Elf(std::string_view bytes);

  std::optional<std::string_view> section(std::string_view name) const;
  const Symbol* symbol(std::string_view name) const;

  std::vector<Section> sections;
  std::vector<Symbol> symbols;  ///< By their indices.
};

/// The e_machine of bytes that start as an ELF file does.
std::optional<unsigned> elfMachine(std::string_view bytes);

/// Copies what a binary tells of each kernel's resources. Returns the first kernel that it lacks, if any.
const bundle::Kernel* takeResources(bundle::Reflection& reflection, const bundle::Reflection& ofBinary);

}  // namespace oclc::targets::native
