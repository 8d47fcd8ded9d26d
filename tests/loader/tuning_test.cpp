// Which of a tuned bundle's entries a device gets.

#define CL_TARGET_OPENCL_VERSION 300
#include "fixture.hpp"

namespace oclc {
namespace {

class Tuned : public LoaderTest {
 protected:
  Tuned() {
    driver.answer(CL_DEVICE_VENDOR, "Maker");
    driver.answerNumber(CL_DEVICE_MAX_WORK_GROUP_SIZE, size_t{64});
    driver.answerNumber(CL_DEVICE_MAX_WORK_ITEM_SIZES, std::array<size_t, 3>{64, 64, 1});
    program.variants = {{"TILE", {"1", "2", "3", "4"}}};
    for (const char* value : {"1", "2", "3"}) addSpirv().variant = {{"TILE", value}};
  }
  void tune(const char* name, const char* vendor, const char* tile, const std::vector<uint32_t>& local) {
    program.tunings.push_back({name, "gpu", "", vendor, {{"TILE", tile}}, {{"test", local}}});
  }
};

TEST_F(Tuned, TheDeviceComesBeforeItsVendor) {
  tune("Other GPU", "Other", "3", {3});
  EXPECT_EQ(served(), "spirv with TILE=1");
  tune("Sister GPU", "Maker", "2", {2});
  EXPECT_EQ(served(), "spirv with TILE=2");
  tune("Fake GPU", "Maker", "3", {8, 4});
  const Program loaded = load();
  EXPECT_STREQ(loaded.macro("TILE"), "3");
  EXPECT_THAT(loaded.localSize("test"), ElementsAre(8, 4));
  EXPECT_THAT(loaded.localSize("other"), ElementsAre());
}

TEST_F(Tuned, ARequestThatNamesAMacroGetsNoEntry) {
  tune("Fake GPU", "Maker", "3", {8});
  EXPECT_EQ(served(Request().define("OTHER")), "spirv with TILE=3");
  const Program loaded = load(Request().define("TILE", 2));
  EXPECT_EQ(loaded.origin().variant, "TILE=2");
  EXPECT_THAT(loaded.localSize("test"), ElementsAre());
  EXPECT_THAT(served(Request().define("TILE", 4)), HasSubstr("TILE=1, and the request has TILE=4"));
}

TEST_F(Tuned, AnEntryThatCannotServeIsPassedOver) {
  tune("Fake GPU", "Maker", "4", {8});
  tune("Fake GPU", "Maker", "3", {16, 8});
  tune("Fake GPU", "Maker", "3", {1, 1, 2});
  tune("Fake GPU", "Maker", "3", {1, 1, 1, 1});
  EXPECT_EQ(served(), "spirv with TILE=1");
}

}  // namespace
}  // namespace oclc
