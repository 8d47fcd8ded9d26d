#include "job/profile_file.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace oclc {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::string minimumWith(const std::string& from, const std::string& to) {
  std::string text = profileDocument(loadProfile("opencl-1.2").device);
  return text.replace(text.find(from), from.size(), to);
}

void expectRejected(const std::string& text, const std::string& cause) {
  EXPECT_THAT([&] { parseProfile(text, "p.json"); },
              ThrowsMessage<Failure>(HasSubstr("profile 'p.json' " + cause)));
}

TEST(ProfileFile, ReadsWhatItWrites) {
  for (const std::string& name : shippedProfileNames()) {
    std::string text = profileDocument(loadProfile(name).device);
    EXPECT_EQ(profileDocument(parseProfile(text, name).device), text);
  }
}

TEST(ProfileFile, ShipsTheMinimums) {
  bundle::Device embedded = loadProfile("opencl-1.2-embedded").device;
  EXPECT_EQ(embedded.localMemorySize, 1024U);
  EXPECT_FALSE(definesMacro(embedded, "cl_khr_fp64"));
  EXPECT_FALSE(definesMacro(embedded, "__opencl_c_int64"));
  EXPECT_EQ(loadProfile("opencl-3.0-full").device.localMemorySize, 32768U);
}

TEST(ProfileFile, IgnoresAByteOrderMarkAndUnknownMembers) {
  std::string text = "\xEF\xBB\xBF" + minimumWith("\"samplers\"", "\"later\": {\"a\": -1}, \"samplers\"");
  EXPECT_EQ(parseProfile(text, "p.json").device.parameterSize, 1024U);
}

TEST(ProfileFile, NamesTheFault) {
  expectRejected("{\n  \"schema\" 1", "is not JSON: parse error at line 2");
  expectRejected("[1]", "is not a device's profile");
  expectRejected(std::string(100, '['), "is nested more than 16 levels deep");
  expectRejected(minimumWith("\"schemaVersion\": 1", "\"schemaVersion\": 2"), "has schema version 2");
  expectRejected(minimumWith("localMemorySize", "localMemory"), "lacks the device's 'localMemorySize'");
  for (const char* value : {"-1", "1.5", "\"32768\"", "null"})
    expectRejected(minimumWith("32768", value), "gives 'localMemorySize' a value that it cannot have");
  expectRejected(minimumWith("\"version\": 120", "\"version\": 3"), "has the version 3; write 1.2 as 120");
  expectRejected(minimumWith("cl_khr_byte", "cl_a,cl_khr_byte"), "lists 'cl_a,cl_khr_byte");
  expectRejected(minimumWith("\"addressBits\": 0", "\"addressBits\": 48"), "has 48 address bits");
}

TEST(ProfileFile, NamesAFileThatCannotBeRead) {
  EXPECT_THAT([] { loadProfile("opencl-9"); }, ThrowsMessage<Failure>(HasSubstr("opencl-1.2-embedded")));
  EXPECT_THAT([] { loadProfile("."); }, ThrowsMessage<Failure>(HasSubstr("Is a directory")));
  EXPECT_THAT([] { loadProfile("/dev/zero"); }, ThrowsMessage<Failure>(HasSubstr("limit of 1 MiB")));
}

}  // namespace
}  // namespace oclc
