#include "inspect/nvidia.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/BinaryFormat/ELF.h>
#include <llvm/Support/Endian.h>

#include "system/programs.hpp"
#include "targets/native/elf.hpp"

namespace oclc::inspect {
namespace {

using llvm::StringRef;
using llvm::support::endian::read16le;
using llvm::support::endian::read32le;
using targets::native::Elf;

/// The section .nv.info is a list of attributes: a form, a code, and for this form a length and that many
/// bytes.
constexpr char sizedForm = 4;
constexpr char stackBytesCode = 0x12;
constexpr char registersCode = 0x2f;
constexpr uint8_t kernelFlag = 0x10;  ///< In a symbol's st_other.

std::optional<uint64_t> attribute(const Elf& elf, char code, size_t symbol) {
  for (StringRef rest = elf.section(".nv.info").value_or(""); rest.size() >= 4;) {
    StringRef value = rest.substr(4, rest[0] == sizedForm ? read16le(rest.data() + 2) : 0);
    if (rest[1] == code && value.size() == 8 && read32le(value.data()) == symbol)
      return read32le(value.data() + 4);
    rest = rest.substr(4 + value.size());
  }
  return std::nullopt;
}

}  // namespace

std::optional<bundle::Artifact> describePtx(std::string_view text) {
  bundle::Artifact artifact{bundle::ArtifactKind::Ptx};
  for (StringRef line : llvm::split(text, '\n')) {
    auto [word, rest] = llvm::getToken(line, " \t\r,(");
    if (word == ".visible" || word == ".weak") std::tie(word, rest) = llvm::getToken(rest);
    std::string name = llvm::getToken(rest, " \t\r,(").first.str();
    if (word == ".version") artifact.properties.push_back({"ptxVersion", name});
    if (word == ".target") artifact.architecture = name;
    if (word == ".address_size") artifact.addressBits = name == "32" ? 32 : 64;
    if (word == ".entry") artifact.reflection.kernels.push_back({name});
  }
  if (artifact.architecture.empty() || artifact.properties.empty()) return std::nullopt;
  artifact.target = "ptx:" + artifact.architecture;
  return artifact;
}

bundle::Artifact describeCubin(std::string_view cubin) {
  constexpr char newerAbi = 8;
  Elf elf(cubin);
  bundle::Artifact artifact{bundle::ArtifactKind::Cubin};
  size_t place =
      offsetof(llvm::ELF::Elf64_Ehdr, e_flags) + (cubin[llvm::ELF::EI_ABIVERSION] >= newerAbi ? 1 : 0);
  artifact.architecture = "sm_" + std::to_string(static_cast<uint8_t>(cubin[place]));
  artifact.target = "cubin:" + artifact.architecture;
  artifact.addressBits = 64;
  for (size_t i = 0; i < elf.symbols.size(); ++i) {
    const Elf::Symbol& symbol = elf.symbols[i];
    if (symbol.code.empty() || !(symbol.flags & kernelFlag)) continue;
    bundle::Kernel kernel{std::string(symbol.name)};
    kernel.resources.registers = attribute(elf, registersCode, i);
    kernel.resources.privateBytes = attribute(elf, stackBytesCode, i);
    kernel.resources.codeBytes = symbol.code.size();
    artifact.reflection.kernels.push_back(std::move(kernel));
  }
  return artifact;
}

std::optional<std::string> disassembleCubin(std::string_view cubin, Diagnostics& diagnostics) {
  std::optional<std::string> tool = system::findTool("nvdisasm", {"/usr/local/cuda/bin"});
  if (!tool) {
    diagnostics.fail(Status::Missing, "missing-tool", "nvdisasm was not found on the PATH")
        .note("install the package nvidia-cuda-toolkit");
    return std::nullopt;
  }
  system::ScratchFolder scratch;
  system::ToolRun run = system::runTool({*tool, "--print-code", scratch.write("program.cubin", cubin)});
  if (run.status == 0) return run.output;
  diagnostics.error("disassemble", {}, "nvdisasm failed: " + StringRef(run.output + run.ending).trim().str());
  return std::nullopt;
}

}  // namespace oclc::inspect
