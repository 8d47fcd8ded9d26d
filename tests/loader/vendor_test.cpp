// What the loader does for one vendor's devices: their options, --for, and Intel's architectures.

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_ext.h>

#include "bundle/target_rules.hpp"
#include "fixture.hpp"

namespace oclc {
namespace {

class Vendors : public LoaderTest {
 protected:
  void beAmd(const char* name) {
    driver.answer(CL_PLATFORM_NAME, "AMD Accelerated Parallel Processing");
    driver.answer(CL_DEVICE_NAME, name);
  }
  void beIntel(cl_uint ipVersion, cl_uint deviceId = 0) {
    driver.answer(CL_PLATFORM_NAME, "Intel(R) OpenCL Graphics");
    driver.answer(CL_DEVICE_EXTENSIONS, "cl_intel_device_attribute_query");
    driver.answerNumber(CL_DEVICE_IP_VERSION_INTEL, ipVersion);
    driver.answerNumber(CL_DEVICE_ID_INTEL, deviceId);
  }
  void addZebin(const std::string& name, const char* ipVersion) {
    add(ArtifactKind::IntelZebin, "intel:" + name).properties = {{"ipVersion", ipVersion}};
  }
  static cl_uint version(cl_uint major, cl_uint minor, cl_uint revision) {
    return major << 22 | minor << 14 | revision;
  }
  std::string optionsGiven(const char* request) {
    load(Request().options(request));
    return driver.received.back().options;
  }
};

TEST_F(Vendors, GetOnlyTheirOwnOptions) {
  program.vendorOptions = {"-cl-nv-maxrregcount=32", "-cl-intel-greater-than-4GB-buffer-required", "-O2"};
  addSource();
  EXPECT_EQ(optionsGiven("-qcom-accelerate-16-bit"), "-cl-std=CL1.2");
  beAmd("gfx1030");
  EXPECT_EQ(optionsGiven("-O1 -cl-no-subgroup-ifp"), "-cl-std=CL1.2 -O1");
  beIntel(version(12, 0, 0));
  EXPECT_EQ(optionsGiven("-cl-nv-verbose"), "-cl-std=CL1.2 -cl-intel-greater-than-4GB-buffer-required");
  driver.answerNumber<cl_device_type>(CL_DEVICE_TYPE, CL_DEVICE_TYPE_CPU);
  EXPECT_EQ(optionsGiven("-cl-strict-aliasing"), "-cl-std=CL1.2");
}

TEST_F(Vendors, NvidiaGetsValuesAsItSpellsThem) {
  addSource();
  driver.answer(CL_PLATFORM_NAME, "NVIDIA CUDA");
  for (const char* request :
       {"-cl-nv-maxrregcount 32 -cl-nv-arch sm_80", "-cl-nv-maxrregcount=32 -cl-nv-arch=sm_80"})
    EXPECT_EQ(optionsGiven(request), "-cl-std=CL1.2 -cl-nv-maxrregcount=32 -cl-nv-arch sm_80");
}

TEST_F(Vendors, AnArtifactTellsWhatItSupplies) {
  add(ArtifactKind::Ptx, "ptx:sm_70").properties = {{"supplied", "cl_khr_fp16 cl_khr_subgroups"},
                                                    {"suppliedAndTested", "cl_khr_fp16"},
                                                    {"subGroupSize", "32"}};
  addSource();
  EXPECT_EQ(load().supplied(), "");
  EXPECT_EQ(load().subGroupSize(), 0);

  driver.answer(CL_PLATFORM_NAME, "NVIDIA CUDA");
  driver.answer(CL_DEVICE_EXTENSIONS, "cl_nv_device_attribute_query");
  driver.answerNumber<cl_uint>(CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV, 9);
  driver.answerNumber<cl_uint>(CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV, 0);
  EXPECT_EQ(load().supplied(), "cl_khr_fp16 cl_khr_subgroups");
  EXPECT_EQ(load().subGroupSize(), 32);
  EXPECT_THAT(served(Request().define("TILE", 4)),
              HasSubstr("source: it tests cl_khr_fp16, which 'ptx:sm_70' supplies and the driver lacks"));
}

TEST_F(Vendors, OptionsCountOnlyOnTheirDevices) {
  addSpirv();
  addSource();
  const Request large = Request().options("-cl-intel-greater-than-4GB-buffer-required");
  EXPECT_EQ(served(large), "spirv");
  beIntel(version(12, 0, 0));
  EXPECT_EQ(firstReason(large),
            "it was built without -cl-intel-greater-than-4GB-buffer-required, which the request has");
}

TEST_F(Vendors, SourceGetsTheOptionsForItsDevicesTarget) {
  program.targetRules = {{"amd:*", {{{"TILE", "64"}}}},
                         {"amd:gfx1*", {{{"TILE", "32"}}, {"-cl-mad-enable"}}}};
  add(ArtifactKind::AmdCodeObject, "amd:gfx906").forTarget = {{{"TILE", "64"}}};
  addSource();
  EXPECT_EQ(load().macro("TILE"), nullptr);
  beAmd("gfx906:xnack-");
  EXPECT_EQ(served(), "amd:gfx906");
  EXPECT_EQ(served(Request().define("TILE", 64)), "amd:gfx906");
  EXPECT_EQ(firstReason(Request().define("TILE", 8)),
            "it was built with TILE=64, and the request has TILE=8");
  beAmd("gfx1100");
  EXPECT_EQ(optionsGiven(""), "-cl-std=CL1.2 -cl-mad-enable");
  EXPECT_THAT(driver.received.back().bytes, HasSubstr("#define TILE 32\n"));
}

TEST_F(Vendors, SpirvThatLacksTheirOptionsIsPassedOver) {
  program.targetRules = {{"intel", {{{"TILE", "16"}}}}};
  addSpirv();
  addSource();
  EXPECT_EQ(served(), "spirv");
  beIntel(version(12, 0, 0));
  EXPECT_EQ(firstReason(), "it was built with TILE undefined, and the request has TILE=16");
}

TEST(TargetPattern, MatchesATargetOrItsFirstParts) {
  for (const char* pattern : {"amd", "amd:*", "amd:gfx90a", "amd:gfx9??", "*:xnack-", "*"})
    EXPECT_TRUE(bundle::matchesTarget(pattern, "amd:gfx90a:xnack-")) << pattern;
  for (const char* pattern : {"", "am", "amd:gfx9", "amd:gfx1*", "gfx90a"})
    EXPECT_FALSE(bundle::matchesTarget(pattern, "amd:gfx90a:xnack-")) << pattern;
  EXPECT_TRUE(bundle::matchesTarget("spirv:*", "spirv"));
}

TEST_F(Vendors, AnOlderIntelDriverIsKnownByItsDeviceId) {
  addZebin("tgllp", "12.0.0");
  addZebin("skl", "9.0.9");
  addSource();
  beIntel(0x90000, 0x1912);
  EXPECT_EQ(served(), "intel:skl");
  beIntel(0xc0000, 0x9a49);
  EXPECT_EQ(served(), "intel:tgllp");
  beIntel(0xc0000, 0x4905);
  EXPECT_EQ(firstReason(), "it was built for tgllp, and the device has dg1");
}

TEST_F(Vendors, AnIntelGpuTakesACompatibleZebinAfterItsOwn) {
  addZebin("acm-g10", "12.55.8");
  addZebin("acm-g11", "12.56.5");
  addSource();
  beIntel(version(12, 56, 5));
  EXPECT_EQ(served(), "intel:acm-g11");
  beIntel(version(12, 57, 0));
  EXPECT_EQ(served(), "intel:acm-g10");
  beIntel(version(12, 70, 4));
  EXPECT_EQ(served(), "source");
}

}  // namespace
}  // namespace oclc
