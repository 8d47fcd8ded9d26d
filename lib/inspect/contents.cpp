#include "inspect/contents.hpp"

#include <llvm/BinaryFormat/ELF.h>

#include <map>

#include "bundle/reader.hpp"
#include "bundle/text.hpp"
#include "inspect/nvidia.hpp"
#include "targets/amd/code_object.hpp"
#include "targets/intel/ocloc.hpp"
#include "targets/intel/zebin.hpp"
#include "targets/native/elf.hpp"
#include "targets/spirv/spirv.hpp"

namespace oclc::inspect {
namespace {

using bundle::ArtifactKind;

constexpr const char* poclMagic = "poclbin";

Contents readBundle(std::string_view bytes) {
  bundle::Reader reader(bytes);
  Contents contents{reader.program()};
  std::map<std::pair<uint64_t, uint64_t>, size_t> firstUsers;
  for (const bundle::StoredArtifact& stored : reader.artifacts()) {
    std::string buffer;
    Item item{reader.artifact(stored), std::string(reader.code(stored, buffer)), stored.code.storedSize};
    auto [first, isNew] =
        firstUsers.try_emplace({stored.code.offset, stored.code.storedSize}, contents.items.size());
    if (!isNew) item.sameAs = first->second;
    item.base = stored.code.base;
    item.understood = bundle::isUnderstood(stored);
    contents.items.push_back(std::move(item));
  }
  return contents;
}

std::optional<bundle::Artifact> describe(std::string_view bytes) {
  constexpr unsigned intelGraphics = 205;
  // Intel's CPU runtime writes ELF files for no machine.
  std::optional<unsigned> machine = targets::native::elfMachine(bytes);
  if (machine == llvm::ELF::EM_AMDGPU) return targets::amd::describe(bytes);
  if (machine == llvm::ELF::EM_CUDA) return describeCubin(bytes);
  if (machine == intelGraphics || (machine && targets::native::Elf(bytes).section(".ze_info")))
    return targets::intel::describe(bytes);
  if (machine == llvm::ELF::EM_NONE || bundle::startsWith(bytes, poclMagic))
    return bundle::Artifact{ArtifactKind::DeviceBinary, "device"};
  if (targets::spirv::isSpirv(bytes)) return std::nullopt;
  if (std::optional<bundle::Artifact> ptx = describePtx(bytes)) return ptx;
  if (bytes.empty() || bytes.find('\0') != std::string_view::npos)
    throw bundle::ReadError("it is neither a bundle nor an artifact that oclc knows");
  return std::nullopt;
}

}  // namespace

std::optional<Contents> readContents(std::string_view bytes) {
  if (bundle::isBundle(bytes)) return readBundle(bytes);
  std::optional<bundle::Artifact> artifact = describe(bytes);
  if (!artifact) return std::nullopt;
  return Contents{std::nullopt, {{std::move(*artifact), std::string(bytes), bytes.size()}}};
}

bool isBinary(std::string_view bytes) {
  return targets::native::elfMachine(bytes) || bundle::startsWith(bytes, poclMagic) || describePtx(bytes);
}

TargetName targetThatKeeps(std::string_view bytes) {
  return *parseTargetName(targets::spirv::isSpirv(bytes) ? "spirv" : "source");
}

std::optional<std::string> disassemble(const Item& item, Diagnostics& diagnostics) {
  switch (item.artifact.kind) {
    case ArtifactKind::Source:
    case ArtifactKind::Ptx: return item.bytes;
    case ArtifactKind::Spirv:
      if (std::optional<std::string> text = targets::spirv::disassemble(item.bytes)) return text;
      throw bundle::ReadError("its SPIR-V is damaged");
    case ArtifactKind::Cubin: return disassembleCubin(item.bytes, diagnostics);
    case ArtifactKind::AmdCodeObject: return targets::amd::disassemble(item.bytes);
    case ArtifactKind::IntelZebin: {
      auto ocloc = targets::intel::Ocloc::find(diagnostics);
      return ocloc ? ocloc->disassemble(item.bytes, diagnostics) : std::nullopt;
    }
    case ArtifactKind::DeviceBinary: break;
  }
  // The binaries of some drivers are of a kind that oclc makes too.
  if (auto inner = describe(item.bytes); inner && inner->kind != ArtifactKind::DeviceBinary)
    return disassemble({*inner, item.bytes}, diagnostics);
  diagnostics.error("disassemble", {},
                    "only its driver can read the binary for '" + item.artifact.target + "'");
  return std::nullopt;
}

}  // namespace oclc::inspect
