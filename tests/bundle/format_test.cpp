#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <random>

#include "job/json.hpp"
#include "sample.hpp"

namespace oclc::bundle {
namespace {

using nlohmann::json;
using testing::HasSubstr;

const std::string code = std::string(2000, 'a') + std::string("\0\xff", 2);

std::string sample(Compression compression = Compression::None) {
  return write(sampleProgram(), {{sampleArtifact(), code}}, compression);
}

TEST(Format, KeepsEveryFieldAtAnyAlignment) {
  for (Compression compression : {Compression::None, Compression::Zstd}) {
    std::string shifted = " " + sample(compression);
    Reader reader(std::string_view(shifted).substr(1));
    std::string buffer;
    ASSERT_EQ(reader.artifacts().size(), 1U);
    EXPECT_EQ(json(reader.program()), json(sampleProgram()));
    EXPECT_EQ(json(reader.artifact(reader.artifacts()[0])), json(sampleArtifact()));
    EXPECT_EQ(reader.code(reader.artifacts()[0], buffer), code);
    EXPECT_EQ(buffer.empty(), compression == Compression::None) << "plain code is read in place";
    EXPECT_EQ(shifted.size() < code.size(), compression == Compression::Zstd);
  }
}

TEST(Format, StoresEqualBlobsOnce) {
  std::string copy = code;  // NOLINT(performance-unnecessary-copy-initialization): equal, not the same.
  std::string bytes =
      write({}, {{sampleArtifact(), code}, {sampleArtifact(), copy}, {{}, "other"}}, Compression::None);
  auto stored = Reader(bytes).artifacts();
  EXPECT_EQ(stored[0].code.offset, stored[1].code.offset);
  EXPECT_EQ(stored[0].identifiers.offset, stored[1].identifiers.offset);
  EXPECT_EQ(stored[0].reflection.offset, stored[1].reflection.offset);
  EXPECT_NE(stored[0].code.offset, stored[2].code.offset);
  EXPECT_LT(bytes.size(), 2 * code.size());
}

TEST(Format, PassesOverUnknownFields) {
  std::string bytes = sample();
  std::string fields("\xa0\x06\x07\xaa\x06\x03new");  // 100 is a number, and 101 a text.
  std::string size;
  format::appendLittleEndian<uint32_t>(
      size, format::readLittleEndian<uint32_t>(&bytes[format::directorySizeOffset]) + fields.size());
  bytes.insert(format::headerSize, fields).replace(format::directorySizeOffset, size.size(), size);
  reseal(bytes);
  Reader reader(bytes);
  EXPECT_EQ(json(reader.artifact(reader.artifacts().at(0))), json(sampleArtifact()));
}

TEST(Format, TellsArtifactsOfLaterReleases) {
  std::string bytes = write({}, {{{ArtifactKind{99}}, "new"}, {{}, "old"}}, Compression::None);
  auto stored = Reader(bytes).artifacts();
  EXPECT_FALSE(isUnderstood(stored[0]));
  EXPECT_TRUE(isUnderstood(stored[1]));
  stored[1].level = format::level + 1;
  EXPECT_FALSE(isUnderstood(stored[1]));
}

TEST(Format, NamesTheDamage) {
  std::string bytes = sample();
  auto changed = [&](size_t offset) { return std::string(bytes).replace(offset, 1, "\x09"); };
  EXPECT_THAT(refusalOf("kernel void"), HasSubstr("no bundle"));
  EXPECT_THAT(refusalOf(bytes.substr(0, 20)), HasSubstr("ends within its header"));
  EXPECT_THAT(refusalOf(bytes.substr(0, 100)), HasSubstr("it has 100 bytes, and its header states"));
  EXPECT_THAT(refusalOf(changed(format::versionOffset)), HasSubstr("format version 9"));
  EXPECT_THAT(refusalOf(changed(format::headerSize + 5)), HasSubstr("checksum of its directory"));
  EXPECT_THAT(refusalOf(changed(bytes.find("aaaa"))), HasSubstr("checksum of an artifact's code"));
  EXPECT_THAT(refusalOf(changed(bytes.size() - 1)), HasSubstr("checksum of an artifact's reflection"));
}

TEST(Format, NoticesEveryChangedByte) {
  std::string bytes = sample(Compression::Zstd);
  for (char& byte : bytes) {
    byte ^= 0x10;
    EXPECT_NE(refusalOf(bytes), "") << "at " << &byte - bytes.data();
    byte ^= 0x10;
  }
}

TEST(Format, SurvivesMutationsThatKeepTheChecksums) {
  std::mt19937 random(1);
  const std::string original = sample(Compression::Zstd);
  int refused = 0;
  constexpr int rounds = 10000;
  for (int round = 0; round < rounds; ++round) {
    std::string bytes = original;
    for (unsigned edits = 1 + random() % 3; edits > 0; --edits) {
      size_t offset = random() % bytes.size();
      size_t removed = random() % 4 == 0 ? random() % 3 : 1;
      bytes.replace(offset, removed, 1, static_cast<char>(random()));
    }
    reseal(bytes);
    try {
      readEverything(bytes, /*forge=*/true);
    } catch (const ReadError&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, rounds / 10);
  EXPECT_LT(refused, rounds - rounds / 10) << "the mutations must get past the checksums";
}

}  // namespace
}  // namespace oclc::bundle
