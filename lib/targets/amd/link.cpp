#include "targets/amd/link.hpp"

#include <lld/Common/CommonLinkerContext.h>
#include <lld/Common/Driver.h>

#include "system/programs.hpp"

#ifdef LLD_HAS_DRIVER
LLD_HAS_DRIVER(elf)
#endif

namespace oclc::targets::amd {

std::optional<std::string> link(std::string_view object, Diagnostics& diagnostics) {
  system::ScratchFolder scratch;
  std::string input = scratch.write("program.o", object);
  std::string output = scratch.path("program.hsaco");
  std::string messages;
  llvm::raw_string_ostream stream(messages);
  bool linked = lld::elf::link(
      {"ld.lld", "-shared", "--no-undefined", "--threads=1", input.c_str(), "-o", output.c_str()}, stream,
      stream, /*exitEarly=*/false, /*disableOutput=*/false);
  lld::CommonLinkerContext::destroy();
  if (linked) return scratch.read("program.hsaco");
  diagnostics.error("link", {},
                    "the code object cannot be linked: " + llvm::StringRef(messages).trim().str());
  return std::nullopt;
}

}  // namespace oclc::targets::amd
