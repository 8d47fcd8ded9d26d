#include "embed/artifact_files.hpp"

#include "bundle/artifact_kinds.hpp"
#include "bundle/build_options.hpp"
#include "bundle/text.hpp"

namespace oclc::embed {
namespace {

std::string part(std::string text) {
  std::replace_if(
      text.begin(), text.end(),
      [](char c) { return !bundle::isIdentifierCharacter(c) && c != '+' && c != '.'; }, '-');
  return text.empty() ? "" : "." + text;
}

}  // namespace

std::map<std::string, std::string> artifactFiles(const Source& source) {
  std::map<std::string, std::string> files{
      {source.stem + bundle::bundleExtension, std::string(source.bytes)}};
  for (const bundle::StoredArtifact& stored : source.reader.artifacts()) {
    const bundle::Artifact& artifact = stored.summary;
    std::string base = source.stem;
    for (const bundle::Define& define : artifact.variant)
      if (define.value) base += part(define.name + "=" + *define.value);
    // A config's text may be longer than a file's name can be.
    if (std::string config = describe(artifact.config); !config.empty())
      base += ".config-" + bundle::hex(bundle::identifierHash(config));
    // Source always has its target in its name, so that it never replaces the user's file.
    base += part(artifact.profile) + (artifact.target == "spirv" ? "" : part(artifact.target));
    std::string name = base + bundle::infoOf(artifact.kind).extension;
    for (int count = 2; files.count(name) != 0; ++count)
      name = base + "." + std::to_string(count) + bundle::infoOf(artifact.kind).extension;
    std::string buffer;
    files[name] = source.reader.code(stored, buffer);
  }
  return files;
}

}  // namespace oclc::embed
