// Which artifact serves which device, and what happens when the driver misbehaves.

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_ext.h>

#include <fstream>

#include "fixture.hpp"
#include "loader/device_query.hpp"

namespace oclc {
namespace {

class Choice : public LoaderTest {
 protected:
  void beNvidia(cl_uint major, cl_uint minor) {
    driver.answer(CL_PLATFORM_NAME, "NVIDIA CUDA");
    driver.answer(CL_DEVICE_EXTENSIONS, "cl_nv_device_attribute_query");
    driver.answer(CL_DEVICE_IL_VERSION, "");
    driver.answerNumber(CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV, major);
    driver.answerNumber(CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV, minor);
  }

  std::string servedFile(const std::string& contents, const Request& request = {}) {
    std::ofstream(scratch / "file", std::ios::binary) << contents;
    return outcome([&] { return loadFile(context, device, scratch / "file", request); });
  }
};

TEST_F(Choice, GoesFromMachineCodeToSource) {
  addSource();
  EXPECT_EQ(served(), "source");
  addSpirv();
  EXPECT_EQ(served(), "spirv");
  addDeviceBinary();
  EXPECT_EQ(served(), "device");
  EXPECT_EQ(driver.received.size(), 3U);
}

TEST_F(Choice, TakesTheCubinThatFitsElseTheBestPtx) {
  addSource();
  for (const char* target : {"ptx:sm_52", "ptx:sm_90a", "ptx:sm_75", "ptx:sm_100f"})
    add(ArtifactKind::Ptx, target);
  for (const char* target : {"cubin:sm_80", "cubin:sm_86", "cubin:sm_61"}) add(ArtifactKind::Cubin, target);
  for (auto [major, minor, expected] : {std::tuple(8, 0, "cubin:sm_80"),
                                        {8, 9, "cubin:sm_86"},
                                        {6, 0, "ptx:sm_52"},
                                        {7, 5, "ptx:sm_75"},
                                        {9, 0, "ptx:sm_90a"},
                                        {10, 3, "ptx:sm_100f"},
                                        {12, 0, "ptx:sm_75"},
                                        {5, 0, "source"}}) {
    beNvidia(major, minor);
    EXPECT_EQ(served(), expected);
  }
  beNvidia(8, 6);
  driver.refusedAtCreation = "cubin";
  EXPECT_EQ(served(), "ptx:sm_75");
  driver.answer(CL_PLATFORM_NAME, "Portable Computing Language");
  EXPECT_EQ(firstReason(), "it needs a GPU with NVIDIA's driver");
}

TEST_F(Choice, MatchesAmdTargetIds) {
  for (const char* target : {"amd:gfx90a", "amd:gfx90a:xnack-", "amd:gfx908:xnack+"})
    add(ArtifactKind::AmdCodeObject, target);
  driver.answer(CL_PLATFORM_NAME, "AMD Accelerated Parallel Processing");
  driver.answer(CL_DEVICE_NAME, "gfx90a:sramecc+:xnack-");
  EXPECT_EQ(served(), "amd:gfx90a:xnack-");
  driver.answer(CL_DEVICE_NAME, "gfx90a:sramecc+:xnack+");
  EXPECT_EQ(served(), "amd:gfx90a");
  driver.answer(CL_DEVICE_NAME, "gfx908:xnack-");
  EXPECT_THAT(served(), HasSubstr("built for gfx908:xnack+, and the device has gfx908:xnack-"));
}

TEST_F(Choice, MatchesIntelGpusByIpVersionOrAsksTheDriver) {
  add(ArtifactKind::IntelZebin, "intel:tgllp").properties = {{"ipVersion", "12.0.0"}};
  add(ArtifactKind::IntelZebin, "intel:acm-g10").properties = {{"ipVersion", "12.55.8"}};
  driver.answer(CL_PLATFORM_NAME, "Intel(R) OpenCL Graphics");
  driver.refusedAtCreation = "tgllp";
  EXPECT_EQ(served(Request().allowFallback(false)), "intel:acm-g10");
  EXPECT_EQ(driver.received.size(), 2U);
  driver.answer(CL_DEVICE_EXTENSIONS, "cl_intel_device_attribute_query");
  driver.answerNumber<cl_uint>(CL_DEVICE_IP_VERSION_INTEL, 0x030dc008);
  EXPECT_EQ(loader::queryDevice(device).architecture, "12.55.8");
  EXPECT_EQ(served(), "intel:acm-g10");
  EXPECT_EQ(driver.received.size(), 3U);
}

TEST_F(Choice, GivesSpirvOnlyToADeviceThatTakesIt) {
  bundle::Artifact& spirv = addSpirv();
  addSource();
  spirv.spirvVersion = 130;
  EXPECT_EQ(firstReason(), "it was built for SPIR-V 1.3, and the device has SPIR-V up to 1.2");
  spirv.spirvVersion = 110;
  spirv.addressBits = 32;
  EXPECT_EQ(firstReason(), "it was built for 32 address bits, and the device has 64");
  spirv.addressBits = 64;
  driver.answer(CL_DEVICE_IL_VERSION, "");
  EXPECT_EQ(firstReason(), "the device takes no SPIR-V");
  for (const auto& received : driver.received) EXPECT_EQ(received.form, "source");
}

TEST_F(Choice, UsesTheExtensionBeforeOpenCl21) {
  addSpirv();
  load();
  EXPECT_EQ(driver.received.back().form, "il");
  driver.answer(CL_DEVICE_VERSION, "OpenCL 1.2");
  EXPECT_THAT(served(), HasSubstr("takes no SPIR-V"));
  driver.answer(CL_DEVICE_EXTENSIONS, "cl_khr_il_program");
  load();
  EXPECT_EQ(driver.received.back().form, "il-khr");
}

TEST_F(Choice, ComparesTestedMacrosAndTheVersionWithTheDevice) {
  bundle::Assumptions& assumed = addSpirv().assumptions;
  addSource();
  assumed.deviceMacros = {{"cl_khr_fp64", true}, {"__ENDIAN_LITTLE__", true}, {"__IMAGE_SUPPORT__", false}};
  assumed.unverifiableMacros = {"__clang__"};
  EXPECT_EQ(served(), "spirv");
  assumed.maxVersion = 199;
  EXPECT_EQ(firstReason(), "it was built for __OPENCL_VERSION__ <= 199, and the device has 300");
  assumed.minVersion = assumed.maxVersion = 310;
  EXPECT_EQ(firstReason(), "it was built for __OPENCL_VERSION__ >= 310, and the device has 300");
  driver.answerNumber<cl_bool>(CL_DEVICE_IMAGE_SUPPORT, CL_TRUE);
  EXPECT_EQ(firstReason(), "it was built with __IMAGE_SUPPORT__ undefined, and on this device it is defined");
  driver.answer(CL_DEVICE_EXTENSIONS, "cl_khr_fp64_not");
  EXPECT_EQ(firstReason(), "it was built with cl_khr_fp64 defined, and on this device it is undefined");
}

TEST_F(Choice, KnowsTheFeaturesThatAnOlderVersionImplies) {
  addSpirv().reflection.extensions = {"__opencl_c_fp64", "__opencl_c_generic_address_space"};
  EXPECT_THAT(served(), HasSubstr("it needs __opencl_c_generic_address_space, which the device lacks"));
  driver.answer(CL_DEVICE_VERSION, "OpenCL 2.1");
  EXPECT_EQ(served(), "spirv");
}

TEST_F(Choice, PassesOverABinaryOfAnotherDriver) {
  addDeviceBinary();
  addSource();
  driver.answer(CL_DRIVER_VERSION, "1.1");
  EXPECT_EQ(firstReason(), "it was built for the driver '1.0', and the device has the driver '1.1'");
}

TEST_F(Choice, KeepsEveryAttemptWithItsCodeAndLog) {
  addDeviceBinary();
  addSpirv();
  addSource();
  add(ArtifactKind{99}, "future");
  driver.refusedAtCreation = "device";
  driver.builtWithoutKernels = spirvModule();
  EXPECT_EQ(served(), "source");
  driver.refusedAtBuild = "source";
  try {
    load();
    FAIL();
  } catch (const Error& error) {
    EXPECT_STREQ(error.what(),
                 "cannot load 'sample' on 'Fake GPU':\n"
                 "  device: clCreateProgramWithBinary gave CL_INVALID_BINARY\n"
                 "  future: it needs a later release of oclc's loader\n"
                 "  spirv: the driver reported success, but the program has no kernel 'test'\n"
                 "    log of il\n"
                 "  source: clBuildProgram gave CL_BUILD_PROGRAM_FAILURE\n"
                 "    log of source");
    EXPECT_EQ(error.status(), OCLC_DRIVER_FAILED);
    EXPECT_EQ(error.code(), CL_BUILD_PROGRAM_FAILURE);
    EXPECT_EQ(error.buildLog(), "log of source");
    EXPECT_EQ(error.attempts().at(0).code, CL_INVALID_BINARY);
  }
}

TEST_F(Choice, ShowsTheDriverNoDamagedByte) {
  addSpirv();
  addSource();
  std::string damaged = bytes();
  ++damaged[damaged.find(spirvModule()) + 9];
  EXPECT_THAT(loadBytes(damaged).attempts().at(0).reason, HasSubstr("checksum of an artifact's code"));
  ASSERT_EQ(driver.received.size(), 1U);
  EXPECT_EQ(driver.received[0].form, "source");
  EXPECT_THAT(outcome([&] { return loadBytes(damaged.substr(0, 50)); }),
              HasSubstr("damaged: it has 50 bytes"));
}

TEST_F(Choice, ForcesOneKind) {
  addDeviceBinary();
  addSpirv();
  addSource();
  setenv("OCLC_LOADER_FORCE", "source", 1);
  EXPECT_EQ(served(), "source");
  EXPECT_EQ(served(Request().force(Kind::Spirv)), "spirv");
  EXPECT_THAT(served(Request().force(Kind::Ptx)),
              HasSubstr("with 'ptx' forced: there is no artifact to try"));
  setenv("OCLC_LOADER_FORCE", "spv", 1);
  EXPECT_THAT(served(), HasSubstr("OCLC_LOADER_FORCE is 'spv', but must be one of: source spirv"));
}

TEST_F(Choice, ForbidsFallingBack) {
  setenv("OCLC_LOADER_FALLBACK", "0", 1);
  addSource();
  EXPECT_EQ(served(), "source");
  addSpirv();
  EXPECT_THAT(served(Request().define("TILE", 2)), HasSubstr("source: falling back is forbidden"));
  addDeviceBinary();
  driver.refusedAtBuild = "device";
  EXPECT_THAT(served(), HasSubstr("spirv: falling back is forbidden"));
  EXPECT_EQ(served(Request().allowFallback(true)), "spirv");
}

TEST_F(Choice, LogsTheChoice) {
  add(ArtifactKind::Ptx, "ptx:sm_70");
  addDeviceBinary();
  std::vector<std::string> lines;
  load(Request().log(
      [](const char* line, void* to) { static_cast<decltype(lines)*>(to)->emplace_back(line); }, &lines));
  EXPECT_THAT(lines, ElementsAre("'sample': loaded device on 'Fake GPU'"));
  entries.pop_back();
  setenv("OCLC_LOADER_LOG", "1", 1);
  testing::internal::CaptureStderr();
  served();
  EXPECT_THAT(testing::internal::GetCapturedStderr(),
              HasSubstr("oclc: 'sample': passed over ptx:sm_70: it needs"));
}

TEST_F(Choice, TellsWhatAFileHolds) {
  addSource();
  EXPECT_EQ(servedFile(bytes()), "source");
  EXPECT_EQ(servedFile("\xef\xbb\xbfkernel"), "source");
  EXPECT_EQ(driver.received.back().bytes, "kernel\n");
  EXPECT_EQ(servedFile(std::string("bin\0ary", 7)), "device");
  EXPECT_EQ(servedFile(spirvModule()), "spirv");
  EXPECT_THAT(servedFile(spirvModule(), Request().define("N", 1)), HasSubstr("does not tell its defines"));
  EXPECT_THAT(servedFile(spirvModule().substr(0, 40)), HasSubstr("cut short"));
  EXPECT_THAT(servedFile(spirvModule() + words({0x4000f, 6, 5, 0})), HasSubstr("cut short"));
  EXPECT_THAT(servedFile(std::string("\xff\xfek\0e\0", 6)), HasSubstr("save it as UTF-8"));
  EXPECT_THAT(servedFile(""), HasSubstr("the file is empty"));
  EXPECT_THAT(outcome([&] { return loadFile(context, device, "absent"); }),
              HasSubstr("'absent': cannot read it: No such file"));
  beNvidia(8, 0);
  EXPECT_EQ(servedFile("//\n// Generated\n\n.version 6.0\n.target sm_70, texmode_independent\n"),
            "ptx:sm_70");
  std::string elf = "\177ELF\2\1" + std::string(58, '\0');
  elf[0x12] = static_cast<char>(190);
  EXPECT_EQ(servedFile(elf), "cubin");
  elf[0x28] = 65;
  EXPECT_THAT(servedFile(elf), HasSubstr("cut short"));
}

TEST_F(Choice, HandsOverTheProgram) {
  addSource();
  cl_program handed = load().release();
  EXPECT_EQ(driver.livePrograms, 1);
  clReleaseProgram(handed);
}

TEST(ErrorNames, MatchTheHeaders) {
  EXPECT_STREQ(oclc_error_name(CL_KERNEL_ARG_INFO_NOT_AVAILABLE), "CL_KERNEL_ARG_INFO_NOT_AVAILABLE");
  EXPECT_STREQ(oclc_error_name(CL_INVALID_VALUE), "CL_INVALID_VALUE");
  EXPECT_STREQ(oclc_error_name(CL_MAX_SIZE_RESTRICTION_EXCEEDED), "CL_MAX_SIZE_RESTRICTION_EXCEEDED");
  for (cl_int code : {1, -20, -73, CL_INT_MIN})
    EXPECT_EQ(loader::errorName(code), "OpenCL error " + std::to_string(code));
}

}  // namespace
}  // namespace oclc
