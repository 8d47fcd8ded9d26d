// What a request's defines, options and preamble do to the choice and to the source.

#include "bundle/spec_value.hpp"
#include "fixture.hpp"

namespace oclc {
namespace {

using Requests = LoaderTest;

TEST_F(Requests, NeverGetAnotherValueOfAMacroThatOccurs) {
  addSpirv();
  EXPECT_THAT(served(Request().define("TILE", 32)),
              HasSubstr("it was built with TILE undefined, and the request has TILE=32"));
  program.defines = {{"TILE", "8"}, {"TILE", "16"}};
  EXPECT_THAT(served(Request().define("TILE", 32)),
              HasSubstr("it was built with TILE=16, and the request has TILE=32"));
  EXPECT_THAT(served(Request().undefine("TILE")), HasSubstr("the request has TILE undefined"));
  EXPECT_THAT(served(Request().define("TILE(x)", 16)), HasSubstr("the request has TILE(x)=16"));
  EXPECT_THAT(served(Request().options("-w -D TILE=32")), HasSubstr("the request has TILE=32"));
  EXPECT_EQ(served(Request().define("TILE", 32).define("TILE", 16).undefine("REAL")), "spirv");
}

TEST_F(Requests, PayNothingForAMacroThatDoesNotOccur) {
  addSpirv();
  addSource();
  EXPECT_EQ(served(Request().define("UNUSED").define("TIL", 3)), "spirv");
  EXPECT_EQ(served(Request().define("TILE", 3)), "source");
}

TEST_F(Requests, UndefineWhatTheCompilerDefined) {
  addSpirv().assumptions.identifiers = {bundle::identifierHash("cl_khr_fp64")};
  EXPECT_THAT(served(Request().undefine("cl_khr_fp64")), HasSubstr("built without -Ucl_khr_fp64"));
}

TEST_F(Requests, ChooseAVariantElseSource) {
  program.variants = {{"REAL", {"float", "double"}}};
  for (const char* value : {"double", "float"}) {
    addSpirv().variant = {{"REAL", value}};
    addSource().variant = {{"REAL", value}};
  }
  EXPECT_EQ(served(), "spirv with REAL=float");
  EXPECT_EQ(served(Request().define("REAL", "double")), "spirv with REAL=double");
  Program half = load(Request().define("REAL", "half"));
  EXPECT_EQ(half.origin().description, "source with REAL=half");
  EXPECT_STREQ(half.macro("REAL"), "half");
  EXPECT_EQ(half.attempts().at(0).reason, "it was built with REAL=float, and the request has REAL=half");
  EXPECT_THAT(driver.received.back().bytes, HasSubstr("#define REAL half\n"));
}

TEST_F(Requests, SpecializeSpirvAndRuleOutMachineCode) {
  program.specConstants = {{"STEPS", "uint", "8"}};
  addDeviceBinary();
  addSpirv();
  addSource();
  EXPECT_EQ(served(Request().define("STEPS", "0x8u")), "device");
  EXPECT_EQ(served(Request().define("STEPS", 300)), "spirv");
  EXPECT_EQ(driver.received.back().bytes, spirvModule(300));
  EXPECT_EQ(served(Request().define("STEPS", "1 << 4")), "source");
  EXPECT_THAT(driver.received.back().bytes, HasSubstr("#define STEPS ((uint)(1 << 4))\n"));
}

TEST(SpecValue, IsThatOfTheCast) {
  auto value = [](const char* type, const char* text) { return bundle::specValue(type, text, {}); };
  EXPECT_EQ(value("int", "-1"), 0xffffffffU);
  EXPECT_EQ(value("uchar", "257"), 1U);
  EXPECT_EQ(value("short", "010"), 8U);
  EXPECT_EQ(value("ulong", "0xFFFFFFFFFFFFFFFFUL"), UINT64_MAX);
  EXPECT_EQ(value("bool", "256"), 1U);
  EXPECT_EQ(value("float", "-2"), 0xc0000000U);
  EXPECT_EQ(value("float", "-0"), 0U);
  EXPECT_EQ(value("float", "0.1"), 0x3dcccccdU);
  EXPECT_EQ(value("double", "0.1"), 0x3fb999999999999aU);
  EXPECT_EQ(value("double", "0.1f"), 0x3fb99999a0000000U);
  EXPECT_EQ(bundle::specValue("double", "0.1", {"-cl-single-precision-constant"}), 0x3fb99999a0000000U);
  for (const char* text :
       {"", "-", "0x", "09", "-1u", "-0x80000000", "1.5", "N", "1 ", "99999999999999999999"})
    EXPECT_EQ(value("long", text), std::nullopt) << text;
  for (const char* text : {"1f", "1.0.0", "1e", "1e99", "inf", "1.00000005960464477540"})
    EXPECT_EQ(value("float", text), std::nullopt) << text;
}

TEST_F(Requests, OverrideOptionsByName) {
  program.options.emplace_back("-cl-mad-enable");
  addSpirv();
  addSource();
  EXPECT_EQ(served(Request().options("-cl-mad-enable -cl-std=CL1.2 -w -I some")), "spirv");
  EXPECT_EQ(firstReason(Request().options("-cl-std=CL3.0")),
            "it was built with -cl-std=CL1.2, and the request has -cl-std=CL3.0");
  EXPECT_EQ(driver.received.back().options, "-cl-std=CL3.0 -cl-mad-enable");
  EXPECT_EQ(firstReason(Request().options("-cl-fast-relaxed-math")),
            "it was built without -cl-fast-relaxed-math, which the request has");
  EXPECT_EQ(served(Request().options("-vendor-option -I \"a b\"")), "source");
  EXPECT_EQ(driver.received.back().options, "-cl-std=CL1.2 -cl-mad-enable -vendor-option -I \"a b\"");
}

TEST_F(Requests, TellTheDriverOfOpenCl2ForCompiledCode) {
  program.options = {"-cl-std=CLC++", "-cl-denorms-are-zero"};
  addSpirv();
  driver.answer(CL_DEVICE_OPENCL_C_VERSION, "OpenCL C 2.0");
  load();
  EXPECT_EQ(driver.received.back().options, "-cl-std=CL2.0 -cl-denorms-are-zero");
}

TEST_F(Requests, PutDefinesAndThePreambleBeforeTheSource) {
  program.defines = {{"TILE", "16"}, {"TWICE", "2*(x)", "(x)"}};
  addSpirv();
  addSource();
  EXPECT_EQ(firstReason(Request().preamble("int x;").options("-UTILE -DTEXT=\"\\\"a b\\\"\"")),
            "the request has text before the source");
  EXPECT_EQ(driver.received.back().bytes,
            "#undef TILE\n#undef TWICE\n#define TWICE(x) 2*(x)\n\n#undef TEXT\n#define TEXT \"a b\"\n\n"
            "#line 1 \"<preamble>\"\nint x;\n\n\n#line 1 \"<source>\"\nsource\n");
}

TEST_F(Requests, MayNotOverrideAComputedInclude) {
  program.defines = {{"HEADER", "\"a.h\""}};
  addSource().assumptions.fixedMacros = {"HEADER"};
  EXPECT_EQ(served(Request().define("HEADER", "\"a.h\"")), "source");
  EXPECT_THAT(served(Request().define("HEADER", "<b.h>")),
              HasSubstr("an #include was chosen with HEADER=\"a.h\", and the request has HEADER=<b.h>"));
}

TEST_F(Requests, KeepTheirTextOnOneLine) {
  addSource();
  EXPECT_THAT(served(Request().define("A B")), HasSubstr("'A B' is no macro's name"));
  EXPECT_THAT(served(Request().options("-D")), HasSubstr("'' is no macro's name"));
  EXPECT_THAT(served(Request().define("A", "1\n#define B")), HasSubstr("has a line break"));
}

TEST_F(Requests, AreCopiedWhole) {
  addSpirv();
  Request original = Request().define("UNUSED");
  Request copy = original;
  EXPECT_THAT(served(copy.define("TILE")), HasSubstr("TILE=1"));
  EXPECT_EQ(served(original), "spirv");
}

TEST_F(Requests, TellAnExceptionFromALackOfMemory) {
  addSpirv();
  std::string bundle = bytes();
  auto loadWith = [&](oclc_log_function log) {
    oclc_request* request = oclc_request_create();
    oclc_request_set_log(request, log, nullptr);
    oclc_result* result = nullptr;
    oclc_status status = oclc_load(context, device, {bundle.data(), bundle.size()}, request, &result);
    EXPECT_EQ(oclc_result_program(result), nullptr);
    std::pair<oclc_status, std::string> outcome(status, oclc_result_message(result));
    oclc_result_destroy(result);
    oclc_request_destroy(request);
    return outcome;
  };
  EXPECT_THAT(loadWith([](const char*, void*) { throw std::runtime_error("the log is full"); }),
              testing::Pair(OCLC_INTERNAL_ERROR, "cannot load 'sample': the log is full"));
  EXPECT_EQ(loadWith([](const char*, void*) { throw std::bad_alloc(); }).first, OCLC_OUT_OF_MEMORY);
}

TEST_F(Requests, OfTheCApiMayBeNull) {
  oclc_result* result = nullptr;
  EXPECT_EQ(oclc_request_define(nullptr, "A", "1"), OCLC_INVALID_ARGUMENT);
  EXPECT_EQ(oclc_load_source(context, device, "", 0, nullptr, nullptr), OCLC_INVALID_ARGUMENT);
  EXPECT_EQ(oclc_load_source(context, nullptr, "", 0, nullptr, &result), OCLC_INVALID_ARGUMENT);
  EXPECT_STREQ(oclc_result_message(result), "cannot load source text: the context or the device is null");
  EXPECT_EQ(oclc_result_origin(result), nullptr);
  oclc_result_destroy(result);
  EXPECT_EQ(oclc_load(context, device, {"text", 4}, nullptr, &result), OCLC_UNREADABLE);
  oclc_result_destroy(result);
}

}  // namespace
}  // namespace oclc
