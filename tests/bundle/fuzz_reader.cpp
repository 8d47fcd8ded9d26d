// A libFuzzer target for the reader; docs/bundle-format.md has the command.

#include "sample.hpp"

using namespace oclc::bundle;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  // An empty corpus would take long to find the format, so the input is also laid over a valid bundle.
  static const std::string valid =
      write(sampleProgram(), {{sampleArtifact(), std::string(200, 'a')}}, Compression::Zstd);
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
