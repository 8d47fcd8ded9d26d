// Which of an application's builds a request gets: switches, configs, and options that change nothing.

#define CL_TARGET_OPENCL_VERSION 300
#include "bundle/build_options.hpp"
#include "bundle/reader.hpp"
#include "fixture.hpp"

namespace oclc {
namespace {

class Builds : public LoaderTest {
 protected:
  void addConfig(const char* options) {
    bundle::addBuildOptions(addSpirv().config, options);
    bundle::addBuildOptions(addSource().config, options);
  }
  std::string servedWith(const char* options) { return served(Request().options(options)); }
  std::vector<uint32_t> levels() const {
    const std::string written = bytes();
    const bundle::Reader reader(written);
    std::vector<uint32_t> found;
    for (const bundle::StoredArtifact& stored : reader.artifacts()) found.push_back(stored.level);
    return found;
  }
};

TEST_F(Builds, ASwitchIsOffUnlessItIsNamed) {
  program.switches = {"REAL"};
  addSpirv().variant = {{"REAL", "1"}};
  addSpirv().variant = {{"REAL"}};
  addSource().variant = {{"REAL"}};
  EXPECT_EQ(servedWith(""), "spirv with REAL undefined");
  EXPECT_EQ(servedWith("-DREAL"), "spirv with REAL=1");
  EXPECT_EQ(servedWith("-DREAL -UREAL"), "spirv with REAL undefined");
  EXPECT_EQ(servedWith("-DREAL=0"), "source with REAL=0");
  EXPECT_THAT(levels(), ElementsAre(3, 1, 1));
}

TEST_F(Builds, AConfigServesOnlyItsOwnRequest) {
  addConfig("-DTILE=8 -DREAL=float");
  addConfig("-DTILE=16 -DUNUSED=1 -cl-fast-relaxed-math");
  EXPECT_EQ(servedWith("-D REAL=float -D TILE=8 -DOTHER"), "spirv with -DTILE=8 -DREAL=float");
  EXPECT_EQ(servedWith("-cl-fast-relaxed-math -DTILE=16"),
            "spirv with -DTILE=16 -DUNUSED=1 -cl-fast-relaxed-math");
  for (const char* other : {"", "-DTILE=8", "-DTILE=16", "-DTILE=16 -DREAL=float -cl-fast-relaxed-math"})
    EXPECT_EQ(servedWith(other), "source") << other;
  EXPECT_THAT(levels(), ElementsAre(3, 1, 3, 1));
}

TEST_F(Builds, SourceGetsNothingOfAConfig) {
  addConfig("-DTILE=8 -cl-mad-enable");
  load();
  EXPECT_EQ(driver.received.back().bytes, "source\n");
  EXPECT_EQ(driver.received.back().options, "-cl-std=CL1.2");
}

TEST_F(Builds, OnlyTheNearestConfigIsBlamed) {
  addConfig("-DTILE=8 -DREAL=float");
  addConfig("-DTILE=16 -DREAL=double");
  Program loaded = load(Request().options("-DTILE=32 -DREAL=double"));
  ASSERT_EQ(loaded.attempts().size(), 1U);
  EXPECT_EQ(loaded.attempts()[0].reason, "it was built with TILE=16, and the request has TILE=32");
}

TEST_F(Builds, ADefineThatTheSourceNeverNamesMayChange) {
  program.defines = {{"BUILD_NUMBER", "7"}};
  addSpirv();
  EXPECT_EQ(servedWith("-DBUILD_NUMBER=8"), "spirv");
  EXPECT_EQ(servedWith("-UBUILD_NUMBER"), "spirv");
}

TEST_F(Builds, ARequestMayPermitMoreButNotLess) {
  addConfig("");
  EXPECT_EQ(servedWith("-cl-mad-enable -cl-no-signed-zeroes"), "spirv");
  EXPECT_EQ(servedWith("-cl-finite-math-only"), "source");
  addConfig("-cl-mad-enable");
  EXPECT_EQ(servedWith(""), "spirv");
  EXPECT_EQ(servedWith("-cl-mad-enable"), "spirv with -cl-mad-enable");
}

TEST_F(Builds, AnOptionThatAnotherIncludesAddsNothing) {
  program.options.emplace_back("-cl-fast-relaxed-math");
  addSpirv();
  EXPECT_EQ(servedWith("-cl-finite-math-only -cl-unsafe-math-optimizations"), "spirv");
}

TEST_F(Builds, AnotherStandardNeedsTheSameCodeAndTheSameWorkGroups) {
  addSpirv().assumptions.sameStandards = {"CL1.1", "CL3.0"};
  addSource();
  driver.answerNumber<cl_bool>(CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT, CL_FALSE);
  EXPECT_EQ(servedWith("-cl-std=CL3.0"), "spirv");
  EXPECT_EQ(servedWith("-cl-std=CL2.0"), "source");
  driver.answerNumber<cl_bool>(CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT, CL_TRUE);
  EXPECT_EQ(servedWith("-cl-std=CL1.1"), "spirv");
  EXPECT_EQ(servedWith("-cl-std=CL3.0 -cl-uniform-work-group-size"), "spirv");
  EXPECT_THAT(firstReason(Request().options("-cl-std=CL3.0")),
              HasSubstr("another rule for uneven work-groups"));
}

TEST_F(Builds, Release1SeesNothingThatHasOptionsForOneVendor) {
  addSpirv();
  addSource();
  program.vendorOptions = {"-O2", "-cl-nv-verbose"};
  EXPECT_THAT(levels(), ElementsAre(1, 1));
  program.vendorOptions = {"-cl-nv-maxrregcount=32"};
  EXPECT_THAT(levels(), ElementsAre(3, 3));
  program.vendorOptions = {};
  program.targetRules = {{"amd", {{{"TILE", "64"}}}}};
  EXPECT_THAT(levels(), ElementsAre(3, 3));
}

}  // namespace
}  // namespace oclc
