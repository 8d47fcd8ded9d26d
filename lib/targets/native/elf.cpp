#include "targets/native/elf.hpp"

#include <llvm/BinaryFormat/ELF.h>

#include <algorithm>
#include <cstring>

#include "bundle/reader.hpp"
#include "bundle/text.hpp"

// LLVM's own reader wants tables aligned, which those of a zebin are not.
namespace oclc::targets::native {
namespace {

using namespace llvm::ELF;

std::string_view part(std::string_view whole, uint64_t offset, uint64_t size) {
  if (offset > whole.size() || size > whole.size() - offset)
    throw bundle::ReadError("it is an ELF file that is damaged or cut short");
  return whole.substr(offset, size);
}

template <typename Entry>
std::vector<Entry> table(std::string_view bytes) {
  std::vector<Entry> entries(bytes.size() / sizeof(Entry));
  if (!entries.empty()) std::memcpy(entries.data(), bytes.data(), entries.size() * sizeof(Entry));
  return entries;
}

std::string_view nameAt(std::string_view strings, uint64_t offset) {
  part(strings, offset, 1);
  return strings.substr(offset, strings.find('\0', offset) - offset);
}

}  // namespace

Elf::Elf(std::string_view bytes) {
  Elf64_Ehdr header = table<Elf64_Ehdr>(part(bytes, 0, sizeof header)).front();
  if (!header.checkMagic() || header.getFileClass() != ELFCLASS64 || header.getDataEncoding() != ELFDATA2LSB)
    throw bundle::ReadError("it is not a 64-bit little-endian ELF file");
  auto headers = table<Elf64_Shdr>(part(bytes, header.e_shoff, header.e_shnum * sizeof(Elf64_Shdr)));
  auto contents = [&](uint64_t index) {
    if (index >= headers.size()) throw bundle::ReadError("it is an ELF file that lacks a section");
    const Elf64_Shdr& section = headers[index];
    return section.sh_type == SHT_NOBITS ? "" : part(bytes, section.sh_offset, section.sh_size);
  };

  for (size_t i = 0; i < headers.size(); ++i) {
    sections.push_back({nameAt(contents(header.e_shstrndx), headers[i].sh_name), contents(i)});
    if (headers[i].sh_type != SHT_SYMTAB) continue;
    for (const Elf64_Sym& entry : table<Elf64_Sym>(contents(i))) {
      Symbol symbol{nameAt(contents(headers[i].sh_link), entry.st_name), entry.st_value, "", entry.st_other};
      if (entry.getType() == STT_FUNC && entry.st_shndx != SHN_UNDEF && entry.st_shndx < headers.size())
        symbol.code =
            part(contents(entry.st_shndx), entry.st_value - headers[entry.st_shndx].sh_addr, entry.st_size);
      symbols.push_back(symbol);
    }
  }
}

std::optional<std::string_view> Elf::section(std::string_view name) const {
  auto found =
      std::find_if(sections.begin(), sections.end(), [&](const Section& s) { return s.name == name; });
  return found == sections.end() ? std::nullopt : std::optional(found->bytes);
}

const Elf::Symbol* Elf::symbol(std::string_view name) const {
  auto found = std::find_if(symbols.begin(), symbols.end(), [&](const Symbol& s) { return s.name == name; });
  return found == symbols.end() ? nullptr : &*found;
}

std::optional<unsigned> elfMachine(std::string_view bytes) {
  if (bytes.size() < sizeof(Elf64_Ehdr) || !bundle::startsWith(bytes, ElfMagic)) return std::nullopt;
  return table<Elf64_Ehdr>(part(bytes, 0, sizeof(Elf64_Ehdr))).front().e_machine;
}

const bundle::Kernel* takeResources(bundle::Reflection& reflection, const bundle::Reflection& ofBinary) {
  for (bundle::Kernel& kernel : reflection.kernels) {
    auto built = std::find_if(ofBinary.kernels.begin(), ofBinary.kernels.end(),
                              [&](const bundle::Kernel& other) { return other.name == kernel.name; });
    if (built == ofBinary.kernels.end()) return &kernel;
    kernel.resources = built->resources;
  }
  return nullptr;
}

}  // namespace oclc::targets::native
