// What the loader does so that a precompiled program behaves as its source would.

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>

#include "fixture.hpp"

namespace oclc {
namespace {

using testing::Not;

class AsSource : public LoaderTest {
 protected:
  void beRocm() {
    driver.answer(CL_PLATFORM_NAME, "AMD Accelerated Parallel Processing");
    driver.answer(CL_DEVICE_NAME, "gfx803");
    driver.answer(CL_DEVICE_VERSION, "OpenCL 1.2");
  }

  std::string optionsGiven() {
    load();
    return driver.received.back().options;
  }
};

TEST_F(AsSource, KeepsEqualWorkGroupsForOpenClC1) {
  addSpirv();
  EXPECT_EQ(optionsGiven(), "");
  driver.answerNumber<cl_bool>(CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT, CL_TRUE);
  EXPECT_EQ(optionsGiven(), "-cl-uniform-work-group-size");
  program.options = {"-cl-std=CL3.0"};
  EXPECT_THAT(optionsGiven(), Not(HasSubstr("uniform")));
}

TEST_F(AsSource, GivesRocmTheStandardBesideWhichItKeepsEqualWorkGroups) {
  beRocm();
  add(ArtifactKind::AmdCodeObject, "amd:gfx803");
  EXPECT_EQ(optionsGiven(), "-cl-std=CL2.0 -cl-uniform-work-group-size");
}

TEST_F(AsSource, FallsBackWhereRocmFailsOnlyAtTheKernel) {
  beRocm();
  add(ArtifactKind::AmdCodeObject, "amd:gfx803");
  addSource();
  driver.refusedAtKernel = "amd";
  EXPECT_EQ(served(), "source");
  EXPECT_THAT(firstReason(), HasSubstr("clCreateKernel gave CL_OUT_OF_HOST_MEMORY"));
}

TEST_F(AsSource, TakesSourceForTheNamesOfArguments) {
  program.options.emplace_back("-cl-kernel-arg-info");
  addSpirv().reflection.kernels.front().arguments = {{"result"}};
  EXPECT_EQ(served(), "spirv");
  addSource();
  EXPECT_EQ(served(), "source");
  driver.argumentName = "result";
  EXPECT_EQ(served(), "spirv");
}

TEST_F(AsSource, RefusesAnyDefineWhereAnInputWasSpirv) {
  bundle::Artifact& artifact = addSpirv();
  EXPECT_EQ(served(Request().define("UNSEEN", "1")), "spirv");
  artifact.assumptions.hasUnknownIdentifiers = true;
  EXPECT_THAT(served(Request().define("UNSEEN", "1")), HasSubstr("the request has UNSEEN=1"));
  EXPECT_EQ(served(), "spirv");
}

TEST_F(AsSource, GivesExtendedDebugInformationOnlyToADriverThatReadsIt) {
  std::string import = words({0x8000b, 5}) + std::string("OpenCL.DebugInfo.100\0\0\0\0", 24);
  std::string described = spirvModule() + import + words({0x5000c, 3, 8, 5, 0});
  add(ArtifactKind::Spirv, "spirv", described);
  load();
  EXPECT_EQ(driver.received.back().bytes, spirvModule());
  driver.answer(CL_DEVICE_EXTENSIONS, "cl_khr_spirv_extended_debug_info");
  load();
  EXPECT_EQ(driver.received.back().bytes, described);
}

}  // namespace
}  // namespace oclc
