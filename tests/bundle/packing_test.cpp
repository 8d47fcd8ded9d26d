#include <gmock/gmock.h>

#include <deque>
#include <functional>
#include <nlohmann/json.hpp>
#include <random>

#include "bundle/decoder.hpp"
#include "job/json.hpp"
#include "sample.hpp"

namespace oclc::bundle {
namespace {

using nlohmann::json;
using testing::HasSubstr;

/// Like machine code: a part that all share, one for each generation, and a little of its own. Later
/// generations are larger, unless `shrinks`.
class Generations {
 public:
  Generations(size_t generations, size_t members, size_t partSize, bool shrinks = false) {
    const std::string common = noise(partSize);
    for (size_t generation = 0; generation < generations; ++generation) {
      const std::string part = noise(shrinks ? 8 * partSize >> generation : partSize + generation * 16);
      for (size_t member = 0; member < members; ++member) add(common + part + noise(8));
    }
  }

  void add(std::string code, ArtifactKind kind = ArtifactKind::AmdCodeObject) {
    Artifact artifact = sampleArtifact();
    artifact.kind = kind;
    artifact.target = "target " + std::to_string(entries.size());
    artifact.reflection.kernels[0].resources.registers = entries.size();
    entries.push_back({std::move(artifact), codes_.emplace_back(std::move(code))});
  }

  std::string bundle() const { return write(sampleProgram(), entries, Compression::Zstd); }

  std::vector<Entry> entries;

 private:
  std::string noise(size_t size) {
    std::string bytes(size, '\0');
    for (char& byte : bytes) byte = static_cast<char>('0' + random_() % 64);
    return bytes;
  }

  std::deque<std::string> codes_;
  std::mt19937 random_{1};
};

/// As a reader sees it that knows no index.
format::Directory outerDirectory(std::string_view bytes) {
  format::Directory directory;
  Decoder::decode(directoryOf(bytes), directory);
  return directory;
}

void expectSameAndBounded(const Generations& given) {
  const std::string bytes = given.bundle();
  Reader reader(bytes);
  ASSERT_EQ(reader.artifacts().size(), given.entries.size());
  for (size_t number = 0; number < given.entries.size(); ++number) {
    const StoredArtifact& stored = reader.artifacts()[number];
    std::string decompressed;
    EXPECT_EQ(json(reader.artifact(stored)), json(given.entries[number].artifact));
    EXPECT_TRUE(reader.code(stored, decompressed) == given.entries[number].bytes) << number;
    EXPECT_LE(decompressed.size(), 3 * given.entries[number].bytes.size()) << number;
  }
}

TEST(Packing, ALoadDecompressesAtMostThreeTimesItsArtifact) {
  expectSameAndBounded({4, 5, 2000});
  expectSameAndBounded({6, 3, 500, /*shrinks=*/true});
}

TEST(Packing, KeepsOrderAmongKindsAndGroups) {
  Generations given(2, 2, 300);
  given.add("source", ArtifactKind::Source);
  given.add("");
  given.add(std::string(given.entries[1].bytes));
  for (int more = 0; more < 70; ++more)
    given.add(std::string(given.entries[0].bytes) + std::to_string(more),
              more % 10 == 0 ? ArtifactKind::Cubin : ArtifactKind::AmdCodeObject);
  expectSameAndBounded(given);
}

TEST(Packing, StoresWhatIsCommonOnce) {
  constexpr size_t part = 8000;
  // Five distinct parts of six bits a byte. Each alone would make 40, and with one base for all, 21.
  EXPECT_LT(Generations(4, 5, part).bundle().size(), 7 * part * 6 / 8);
}

TEST(Packing, ChecksumsTellEqualDifferencesApart) {
  auto lastCode = [](char filler) {
    const Generations model(1, 1, 1000);
    Generations given(0, 0, 0);
    for (const char* own : {"1", "2", "3", "4"})
      given.add(filler + std::string(model.entries[0].bytes) + own);
    return Reader(given.bundle()).artifacts().back().code;
  };
  ASSERT_EQ(lastCode('a').encoding, format::zstdWithBase);
  EXPECT_NE(lastCode('a').checksum, lastCode('b').checksum) << "the loader's cache has it in its key";
}

TEST(Packing, LeavesOlderReadersThePortableKindsAndTheFew) {
  Generations given(1, 4, 300);
  for (const char* code : {"1", "2", "3", "4"}) given.add(code, ArtifactKind::Spirv);
  for (const char* code : {"5", "6", "7"}) given.add(code, ArtifactKind::Cubin);
  std::vector<StoredArtifact> seen = outerDirectory(given.bundle()).artifacts;
  ASSERT_EQ(seen.size(), 8U);
  EXPECT_GT(seen.back().level, 3U);
  seen.pop_back();
  for (const StoredArtifact& stored : seen) {
    EXPECT_NE(stored.summary.kind, ArtifactKind::AmdCodeObject);
    EXPECT_LE(stored.code.encoding, format::zstd);
    EXPECT_FALSE(stored.resources);
  }
}

TEST(Packing, LeavesOlderReadersNothingThatTheyWouldMisjudge) {
  Generations given(1, 4, 300);
  given.add("source", ArtifactKind::Source);
  EXPECT_EQ(outerDirectory(given.bundle()).artifacts.size(), 2U);
  given.entries[0].artifact.properties = {{"suppliedAndTested", "cl_khr_fp16"}};
  EXPECT_EQ(outerDirectory(given.bundle()).artifacts.size(), 1U);
  expectSameAndBounded(given);
}

TEST(Packing, PassesOverTheIndexOfALaterRelease) {
  const std::string bytes = Generations(1, 4, 300).bundle();
  format::Directory directory = outerDirectory(bytes);
  directory.artifacts.back().level = format::level + 1;
  const std::string later = withDirectory(bytes, directory);
  Reader reader(later);
  ASSERT_EQ(reader.artifacts().size(), 1U);
  EXPECT_FALSE(isUnderstood(reader.artifacts()[0]));
}

TEST(Packing, NamesTheDamage) {
  const std::string bytes = Generations(3, 3, 300).bundle();
  const std::vector<StoredArtifact> all = Reader(bytes).artifacts();
  const uint32_t leaf = std::find_if(all.begin(), all.end(),
                                     [&](const StoredArtifact& stored) {
                                       return stored.code.base && all[*stored.code.base].code.base;
                                     }) -
                        all.begin();
  ASSERT_LT(leaf, all.size());
  const uint32_t root = *all[*all[leaf].code.base].code.base;
  auto refusal = [&](const std::function<void(std::vector<StoredArtifact>&)>& change) {
    format::Directory directory{sampleProgram(), all};
    change(directory.artifacts);
    return refusalOf(withDirectory(bytes, directory));
  };
  EXPECT_EQ(refusal([](auto&) {}), "");
  EXPECT_THAT(refusal([&](auto& a) { a[leaf].code.base = 9; }), HasSubstr("one that is not there"));
  EXPECT_THAT(refusal([&](auto& a) { a[leaf].code.base.reset(); }), HasSubstr("one that is not there"));
  EXPECT_THAT(refusal([&](auto& a) { a[leaf].code.base = leaf; }), HasSubstr("too many others"));
  EXPECT_THAT(refusal([&](auto& a) { a[leaf].code.base = root; }),
              HasSubstr("checksum of an artifact's code"));
  EXPECT_THAT(refusal([&](auto& a) { a[leaf].code.size = 100; }), HasSubstr("much larger ones"));
  EXPECT_THAT(refusal([&](auto& a) { a[root].code.size = UINT64_MAX; }), HasSubstr("states a wrong size"));
  EXPECT_THAT(refusal([&](auto& a) { a[leaf].resourcesRow = 9; }), HasSubstr("not those of its kernels"));

  format::Directory directory = outerDirectory(bytes);
  directory.artifacts.back().code.size = 1 << 20;
  EXPECT_THAT(refusalOf(withDirectory(bytes, directory)), HasSubstr("its index states a wrong size"));
}

TEST(Packing, NoticesEveryChangedByte) {
  std::string bytes = Generations(2, 2, 100).bundle();
  for (char& byte : bytes) {
    byte ^= 0x10;
    EXPECT_NE(refusalOf(bytes), "") << "at " << &byte - bytes.data();
    byte ^= 0x10;
  }
}

TEST(Packing, SurvivesMutationsOfItsEntries) {
  const std::string packed = Generations(2, 3, 100).bundle();
  const std::string original = withDirectory(packed, {sampleProgram(), Reader(packed).artifacts()});
  std::mt19937 random(1);
  int refused = 0;
  constexpr int rounds = 2000;
  for (int round = 0; round < rounds; ++round) {
    std::string bytes = original;
    bytes[format::headerSize + random() % directoryOf(original).size()] = static_cast<char>(random());
    reseal(bytes);
    refused += refusalOf(bytes).empty() ? 0 : 1;
  }
  EXPECT_GT(refused, rounds / 10);
  EXPECT_LT(refused, rounds - rounds / 10) << "the mutations must get past the checksums";
}

}  // namespace
}  // namespace oclc::bundle
