// A libFuzzer target for the reader; docs/bundle-format.md has the command.

#include "sample.hpp"

using namespace oclc::bundle;

/// It has artifacts with bases, and their entries in the directory, where changes can reach them.
static std::string validBundle() {
  const std::string code = std::string(200, 'a') + "0123456789abcdefghijklmnopqrstuvwxyz";
  std::vector<Entry> entries(5, {sampleArtifact(), code});
  for (size_t number = 1; number < entries.size(); ++number) {
    entries[number].artifact.kind = ArtifactKind::Cubin;
    entries[number].bytes.remove_prefix(number);
  }
  const std::string packed = write(sampleProgram(), entries, Compression::Zstd);
  return withDirectory(packed, {sampleProgram(), Reader(packed).artifacts()});
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  // An empty corpus would take long to find the format, so the input is also laid over a valid bundle.
  static const std::string valid = validBundle();
  std::string input(reinterpret_cast<const char*>(data), size);
  std::string overlaid = valid;
  for (size_t i = 0; i + 2 < size; i += 3)
    overlaid[(data[i] << 8 | data[i + 1]) % valid.size()] = input[i + 2];
  for (std::string* bytes : {&input, &overlaid}) {
    reseal(*bytes);
    std::vector<char> exact(bytes->begin(), bytes->end());  // A string's terminator would hide an overrun.
    try {
      readEverything({exact.data(), exact.size()}, /*forge=*/true);
    } catch (const ReadError&) {
      continue;
    }
  }
  return 0;
}
