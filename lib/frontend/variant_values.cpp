#include "frontend/variant_values.hpp"

#include <llvm/Support/VirtualFileSystem.h>

#include "bundle/text.hpp"
#include "frontend/includes/directives.hpp"

namespace oclc::frontend {
namespace {

struct NamedText {
  std::string name;
  std::string text;
};

std::vector<NamedText> textsOf(const Request& request, const std::vector<std::string>& files) {
  std::vector<NamedText> texts;
  if (request.input.contents) texts.push_back({displayName(request.input), *request.input.contents});
  for (const std::string& path : files) {
    if (request.input.contents && path == displayName(request.input)) continue;
    if (auto buffer = request.files.getBufferForFile(path))
      texts.push_back({path, (*buffer)->getBuffer().str()});
  }
  for (const bundle::Define& define : allDefines(request.job))
    texts.push_back({"", define.value.value_or("")});
  return texts;
}

/// The first test, unless the value may be read somewhere.
std::optional<Location> onlyTestOf(const std::string& macro, const std::vector<NamedText>& texts) {
  std::optional<Location> first;
  for (const auto& [name, text] : texts) {
    if (text.find(macro) == std::string::npos) continue;
    MacroUses uses = findUses(text, macro);
    if (uses.mayReadValue) return std::nullopt;
    if (first || uses.tests.empty()) continue;
    llvm::StringRef before(text.data(), uses.tests.front());
    first = {name, unsigned(before.count('\n') + 1), unsigned(before.size() - before.rfind('\n'))};
  }
  return first;
}

}  // namespace

void noteValuesNeverRead(const Request& request, const std::vector<std::string>& files,
                         Diagnostics& diagnostics) {
  const Job& job = request.job;
  // Another input may read the value.
  if (job.variedMacros.empty() || job.inputs.size() > 1 || bundle::contains(job.options.warningOptions, "-w"))
    return;
  std::vector<NamedText> texts = textsOf(request, files);
  for (const std::string& macro : job.variedMacros)
    if (std::optional<Location> test = onlyTestOf(macro, texts))
      diagnostics.add({Severity::Note, *test,
                       "'" + macro +
                           "' is only tested for being defined, so all its values give the same code; "
                           "'--variant " +
                           macro + "' builds once without it and once with it",
                       "variant-value-unused"});
}

}  // namespace oclc::frontend
