#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <filesystem>

#include "bundle/format.hpp"
#include "bundle/writer.hpp"
#include "fake_icd.hpp"
#include "oclc/oclc.hpp"

namespace oclc {

using bundle::ArtifactKind;
using testing::ElementsAre;
using testing::HasSubstr;

/// Builds a bundle by hand, and loads it on the fake driver with a cache of its own.
class LoaderTest : public testing::Test {
 protected:
  LoaderTest() {
    resetFakeDriver();
    setenv("OCL_ICD_VENDORS", FAKE_ICD, 1);
    cl_platform_id platform = nullptr;
    clGetPlatformIDs(1, &platform, nullptr);
    clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, nullptr);
    context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, nullptr);
    std::string pattern = testing::TempDir() + "oclc-loader-XXXXXX";
    scratch = mkdtemp(pattern.data());
    cache = scratch / "cache";
    setenv("OCLC_LOADER_CACHE_DIR", cache.c_str(), 1);
    setenv("OCLC_LOADER_CACHE", "0", 1);
  }

  ~LoaderTest() override {
    EXPECT_EQ(driver.livePrograms, 0);
    std::filesystem::remove_all(scratch);
    for (const char* name :
         {"OCLC_LOADER_FORCE", "OCLC_LOADER_FALLBACK", "OCLC_LOADER_LOG", "OCLC_LOADER_CACHE_MIB"})
      unsetenv(name);
  }

  static std::string words(std::initializer_list<uint32_t> list) {
    std::string bytes;
    for (uint32_t word : list) bundle::format::appendLittleEndian(bytes, word);
    return bytes;
  }

  /// A header, OpMemoryModel, and the constant with SpecId 0 at this value.
  static std::string spirvModule(uint32_t constant = 8) {
    return words({0x07230203, 0x10000, 0, 9, 0, 0x3000e, 2, 2, 0x40047, 7, 1, 0, 0x40032, 3, 7, constant});
  }

  /// Adds an artifact with the kernel `test`, whose source mentions TILE and REAL. Its code is its target's
  /// name.
  bundle::Artifact& add(ArtifactKind kind, const std::string& target, const std::string& code = "") {
    bundle::Artifact artifact{kind, target, target.substr(std::min(target.find(':'), target.size() - 1) + 1)};
    artifact.reflection.kernels = {{"test"}};
    artifact.assumptions.identifiers = {bundle::identifierHash("TILE"), bundle::identifierHash("REAL")};
    std::sort(artifact.assumptions.identifiers.begin(), artifact.assumptions.identifiers.end());
    const std::string& kept = codes.emplace_back(!code.empty()                 ? code
                                                 : kind == ArtifactKind::Spirv ? spirvModule()
                                                                               : target);
    return entries.emplace_back(bundle::Entry{artifact, kept}).artifact;
  }
  bundle::Artifact& addSpirv() { return add(ArtifactKind::Spirv, "spirv"); }
  bundle::Artifact& addSource() { return add(ArtifactKind::Source, "source"); }
  bundle::Artifact& addDeviceBinary() {
    bundle::Artifact& artifact = add(ArtifactKind::DeviceBinary, "device");
    artifact.architecture = "Fake GPU";
    artifact.platform = "Fake";
    artifact.driverVersion = "1.0";
    return artifact;
  }

  std::string bytes() const {
    return bundle::write(program, {entries.begin(), entries.end()}, bundle::Compression::None);
  }
  Program loadBytes(const std::string& from, const Request& request = {}) {
    return oclc::load(context, device, {from.data(), from.size()}, request);
  }
  Program load(const Request& request = {}) { return loadBytes(bytes(), request); }

  /// The description of what served, or else the error's message.
  std::string served(const Request& request = {}) {
    return outcome([&] { return load(request); });
  }
  template <typename Load>
  static std::string outcome(Load attempt) try {
    return attempt().origin().description;
  } catch (const Error& error) {
    return error.what();
  }
  std::string firstReason(const Request& request = {}) { return load(request).attempts().at(0).reason; }

  FakeDriver& driver = fakeDriver();
  cl_device_id device = nullptr;
  cl_context context = nullptr;
  std::filesystem::path scratch;
  std::filesystem::path cache;
  bundle::Program program{"sample", {"-cl-std=CL1.2"}};
  std::deque<bundle::Entry> entries;
  std::deque<std::string> codes;
};

}  // namespace oclc
