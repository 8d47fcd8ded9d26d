#include "embed/artifact_files.hpp"

#include "bundle/text.hpp"

namespace oclc::embed {
namespace {

const char* extension(bundle::ArtifactKind kind) {
  switch (kind) {
    case bundle::ArtifactKind::Source: return ".cl";
    case bundle::ArtifactKind::Spirv: return ".spv";
    case bundle::ArtifactKind::Ptx: return ".ptx";
    case bundle::ArtifactKind::Cubin: return ".cubin";
    case bundle::ArtifactKind::AmdCodeObject: return ".hsaco";
    default: return ".bin";
  }
}

std::string part(std::string text) {
  std::replace_if(
      text.begin(), text.end(),
      [](char c) { return !bundle::isIdentifierCharacter(c) && c != '+' && c != '.'; }, '-');
  return text.empty() ? "" : "." + text;
}

}  // namespace

std::map<std::string, std::string> artifactFiles(const Source& source) {
  std::map<std::string, std::string> files{{source.stem + ".oclb", std::string(source.bytes)}};
  for (const bundle::StoredArtifact& stored : source.reader.artifacts()) {
    const bundle::Artifact& artifact = stored.summary;
    std::string base = source.stem;
    for (const bundle::Define& define : artifact.variant)
      base += part(define.name + "=" + define.value.value_or(""));
    // Source always has its target in its name, so that it never replaces the user's file.
    base += part(artifact.profile) + (artifact.target == "spirv" ? "" : part(artifact.target));
    std::string name = base + extension(artifact.kind);
    for (int count = 2; files.count(name) != 0; ++count)
      name = base + "." + std::to_string(count) + extension(artifact.kind);
    std::string buffer;
    files[name] = source.reader.code(stored, buffer);
  }
  return files;
}

}  // namespace oclc::embed
