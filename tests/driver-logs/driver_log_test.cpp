// Inputs/DRIVER-NAME.log is what that driver said of Inputs/NAME.cl.
#include "targets/driver_log.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

namespace oclc::targets {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;
using testing::UnorderedElementsAre;

std::string input(const std::string& name) {
  std::ifstream file(INPUTS + name);
  EXPECT_TRUE(file) << name;
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

SourceText source(const std::string& name) {
  return {input(name + ".cl"), {{"blur.cl", "src/blur.cl"}, {"include/common: v2.h", "src/common.h"}}};
}

std::vector<Diagnostic> parseSample(const std::string& driver, const std::string& name) {
  return parseDriverLog(input(driver + "-" + name + ".log"), source(name));
}

std::vector<std::string> describe(const std::vector<Diagnostic>& diagnostics) {
  std::vector<std::string> lines;
  for (const Diagnostic& diagnostic : diagnostics) {
    const Location& where = diagnostic.location;
    lines.push_back(where.file + ":" + std::to_string(where.line) + ":" + std::to_string(where.column) + " " +
                    "NWE"[static_cast<int>(diagnostic.severity)] + " " + diagnostic.message);
  }
  return lines;
}

class EveryDriver : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(DriverLog, EveryDriver, testing::Values("pocl", "intel", "mesa", "ocloc"));

TEST_P(EveryDriver, PlacesErrorsAndWarnings) {
  std::vector<Diagnostic> found = parseSample(GetParam(), "errors");
  ASSERT_THAT(describe(found),
              UnorderedElementsAre(StartsWith("src/blur.cl:3:14 W using the result of an assignment"),
                                   "src/blur.cl:3:28 E use of undeclared identifier 'missing'",
                                   StartsWith("src/blur.cl:4:21 E too many arguments"),
                                   "src/blur.cl:5:13 E expected ';' after expression"));
  const Diagnostic& inMacro = found[GetParam() == "pocl" ? 0 : 1];
  EXPECT_THAT(describe(inMacro.notes), ElementsAre(StartsWith("src/common.h:1:25 N expanded from")));
  EXPECT_EQ(inMacro.sourceLine, "  if (out[0] = 1) out[1] = SCALE(2);");
}

TEST_P(EveryDriver, LeavesOutProgress) {
  EXPECT_THAT(describe(parseSample(GetParam(), "warning")),
              ElementsAre("src/blur.cl:2:14 W division by zero is undefined"));
}

TEST_P(EveryDriver, MapsItsOwnNameForTheText) {
  std::string log = input(GetParam() + "-unnamed.log");
  SourceText text{"#line 7 \"blur.cl\"\n#include \"none.h\"\n", source("unnamed").files};
  EXPECT_THAT(describe(parseDriverLog(log, text)), ElementsAre("src/blur.cl:7:10 E 'none.h' file not found"));
  EXPECT_THAT(describe(parseDriverLog(log)), ElementsAre(":0:0 E 'none.h' file not found"));
}

TEST(DriverLog, FindsLinkErrors) {
  for (const char* driver : {"pocl", "intel", "mesa"})
    EXPECT_THAT(describe(parseSample(driver, "link")),
                ElementsAre(testing::ContainsRegex("^:0:0 E .*absent")));
}

TEST(DriverLog, CountsLinesForNvidiaWhichIgnoresLineDirectives) {
  SourceText text{input("gpu_line.cl"), {{"inc/a.h", "src/a.h"}, {"k.cl", "src/k.cl"}}};
  std::vector<Diagnostic> found = parseDriverLog(input("nvidia-gpu_line.log"), text);
  ASSERT_THAT(describe(found),
              ElementsAre(StartsWith("src/a.h:7:32 E use of undeclared identifier 'missing'"),
                          StartsWith("src/a.h:7:28 W incompatible pointer"),
                          "src/k.cl:3:55 E use of undeclared identifier 'other'"));
  EXPECT_THAT(describe(found[0].notes), ElementsAre("cl_kernel.h:7152:22 N 'isinf' declared here"));
}

TEST(DriverLog, ReadsNvidiasBackEnd) {
  auto found = [](const char* name) { return describe(parseSample("nvidia", name)); };
  EXPECT_THAT(found("gpu_undefined"), ElementsAre(":0:0 E Unresolved extern function 'scale'"));
  EXPECT_THAT(found("gpu_local"),
              ElementsAre(StartsWith(":0:0 E Entry function 'k' uses too much shared data")));
  EXPECT_THAT(found("gpu_asm"), ElementsAre(":0:0 E Not a name of any known instruction: 'nonsense'"));
  EXPECT_THAT(found("gpu_badoption"),
              ElementsAre(StartsWith(":0:0 E Don't understand command line argument")));
  EXPECT_THAT(found("gpu_warning"), testing::SizeIs(4));
}

TEST(DriverLog, TakesTheRuleFromTheFlag) {
  EXPECT_EQ(parseSample("mesa", "warning").at(0).rule, "division-by-zero");
  EXPECT_EQ(parseSample("pocl", "warning").at(0).rule, "driver-warning");
}

TEST(DriverLog, IgnoresEchoedSource) {
  EXPECT_THAT(parseDriverLog("  printf(\"a.cl:1:2: error: no\");\r\n  ^~~~~~\r\n"), IsEmpty());
}

}  // namespace
}  // namespace oclc::targets
