#include "frontend/checked_bodies.hpp"

#include <gmock/gmock.h>

#include <future>

#include "analysis/llvm_version.hpp"
#include "frontend/frontend.hpp"

namespace oclc::frontend {
namespace {

using testing::HasSubstr;

struct Outcome {
  std::string messages;
  std::string code;
  size_t skippedBodies = 0;
};

Outcome compile(const std::string& text, const std::vector<std::string>& warningOptions,
                CheckedBodies* checked) {
  Job job{{{"k.cl", text}}};
  job.options.warningOptions = warningOptions;
  Request request{job, job.inputs.front(), portableDialect(), *llvm::vfs::getRealFileSystem()};
  request.checkedBodies = checked;
  llvm::LLVMContext context;
  analysis::suitTranslator(context);
  Log log(warningOptions);
  Reading reading = read(request, context, log);

  Outcome outcome{"", "", reading.skippedBodies};
  for (const Diagnostic& diagnostic : log.diagnostics())
    outcome.messages += std::to_string(diagnostic.location.line) + ": " + diagnostic.message + "\n";
  llvm::raw_string_ostream stream(outcome.code);
  if (reading.module) stream << *reading.module;
  return outcome;
}

/// Compiles `second` after `first`, and expects what it gives alone.
Outcome after(const std::string& first, const std::string& second,
              const std::vector<std::string>& firstOptions = {},
              const std::vector<std::string>& secondOptions = {}) {
  CheckedBodies checked;
  compile(first, firstOptions, &checked);
  Outcome shared = compile(second, secondOptions, &checked);
  Outcome alone = compile(second, secondOptions, nullptr);
  EXPECT_EQ(shared.messages, alone.messages);
  EXPECT_EQ(shared.code, alone.code);
  return shared;
}

const std::string library =
    "typedef struct { int x; } S;\n"
    "int inner(S* s) { return s->x; }\n"
    "int outer(int x) { S s = {x}; return inner(&s); }\n"
    "float other(float x) { return sin(x); }\n";

TEST(CheckedBodies, AreSkippedUnlessAKernelNeedsThem) {
  EXPECT_EQ(after("", library).skippedBodies, 0U);
  EXPECT_EQ(after(library, library).skippedBodies, 3U);
  Outcome outcome = after(library, library + "kernel void k(global int* p) { *p = outer(*p); }");
  EXPECT_EQ(outcome.skippedBodies, 1U);
  EXPECT_THAT(outcome.code, HasSubstr("@inner"));
}

TEST(CheckedBodies, SurviveChangesThatTheyDoNotDependOn) {
  EXPECT_EQ(after("typedef int T;\n" + library, "#pragma once\ntypedef long T;\n" + library, {"-w"}, {"-w"})
                .skippedBodies,
            3U);
  EXPECT_EQ(
      after(library, "typedef struct { long x; } S;" + library.substr(library.find('\n'))).skippedBodies, 1U);
}

TEST(CheckedBodies, AreParsedWhereAKernelReachesThemWithoutAPlainCall) {
  for (const char* rest : {"kernel void k(global int* p);\nvoid k(global int* p) { *p = outer(*p); }",
                           "int named(int) __attribute__((alias(\"outer\")));"})
    EXPECT_THAT(after(library, library + rest).code, HasSubstr("@inner")) << rest;
}

TEST(CheckedBodies, AreFoundAmongOtherBraces) {
  for (const char* between : {";", "typedef struct __attribute__((packed)) { char c; int i; } P;",
                              "struct __attribute__((packed)) { char c; };", "constant int n = (int){1};",
                              "#pragma OPENCL FP_CONTRACT OFF", "void nothing(void) {}"}) {
    std::string text = library + between + "\nint last(void) { return 1; }";
    EXPECT_GE(after(text, text).skippedBodies, 3U) << between;
  }
  // Here a function seems to begin within a declaration.
  std::string odd =
      library +
      "struct __attribute__((packed)) P { char c; } f(struct P* p) { return *p; }\n"
      "struct __attribute__((packed)) { char c; } *g(void) { return 0; }\nint h(void) { return 1 / 0; }";
  EXPECT_THAT(after(odd, odd).messages, HasSubstr("division by zero"));
}

TEST(BuiltInOverloads, MeanWhatTheyDoAlone) {
  const std::string calls = "kernel void k(global float* p) { *p = min(p[1], p[2]) + min((int)*p, 2); }\n";
  for (const char* body :
       {"p[0] = min(p[1], min(p[2], 3));", "int a = min(*p, 1); { int min = a; *p = min; }",
        "typedef int min; *p = min(1);", "*p = min(*p, 1); extern constant int min;",
        "int min(int, int); *p = min(*p, 1);", "int __attribute__((overloadable)) min(int); *p = min(*p);",
        "*p = min(*p, 1.5f);", "*p = min();", "*p = unknown(min(*p, 1));"}) {
    SCOPED_TRACE(body);
    Outcome outcome = after("", calls + "kernel void l(global int* p) { " + body + " }\n" +
                                    "kernel void m(global int* p, int min) { *p = min; }");
    EXPECT_NE(outcome.code + outcome.messages, "");
  }
  EXPECT_THAT(after("", calls + "int __attribute__((overloadable)) min(int a) { return min(a, 1); }\n"
                                "kernel void l(global int* p) { *p = min(*p); }")
                  .code,
              HasSubstr("@_Z3mini("));
  EXPECT_EQ(after(library, calls + library).skippedBodies, 3U);
}

struct Change {
  const char* harmless;
  const char* harmful;
  const char* rest;
  const char* message;
};

TEST(CheckedBodies, AreCheckedAgainWhenWhatComesBeforeChanges) {
  const Change changes[] = {
      {"#define N 1", "#define N 0", "int f(int x) { return x / N; }", "division by zero"},
      {"enum { N = 1 };", "enum { N = 0 };", "int f(int x) { return x / N; }", "division by zero"},
      {"struct O { enum { N = 1 } n; };", "struct O { enum { N = 0 } n; };", "int f(int x) { return x / N; }",
       "division by zero"},
      {"constant int n = 1;", "constant int n = 0;", "int f(int x) { return x / n; }", "division by zero"},
      {"typedef int4 A;", "typedef int2 A;", "typedef A B; int f(B b) { return b.w; }", "exceeds type"},
      {"struct S { int a[2]; };", "struct S { int a[1]; int b; };",
       "struct S g(void); int f(void) { return g().a[1]; }", "past the end"},
      {"typedef struct S T; struct S { int x; };", "typedef struct S T; struct S { int y; };",
       "int f(T* t) { return t->x; }", "no member named 'x'"},
      {"int g(int);", "int g(int, int);", "int f(void) { return g(1); }", "too few arguments"},
      {"int g(int);", "int g(int); int g(int) __attribute__((deprecated));", "int f(void) { return g(1); }",
       "deprecated"},
      {"#pragma OPENCL EXTENSION cl_khr_fp16 : enable", "#pragma OPENCL EXTENSION cl_khr_fp16 : disable",
       "void f(void) { half h; }", "'__private half'"},
      {"", "#undef cl_khr_int64_base_atomics", "long f(global long* p) { return atom_inc(p); }",
       "is ambiguous"},
      {"", "#pragma clang diagnostic warning \"-Wunused-variable\"", "void f(void) { int x; }",
       "unused variable"},
      {"#define N 2", "#define N -2", "void f(void) {\n#pragma unroll N\nfor (;;); }", "must be positive"},
      {"#define TEST (x == 1)", "#define TEST (x = 1)", "void f(int x) { if TEST x++; }",
       "assignment as a condition"},
      {"void g(void) { extern constant int v; }", "void g(void) { extern constant long v; }",
       "void f(void) { extern constant int v; }", "different type"},
      {"", "\n", "void f(void) { _Static_assert(__builtin_LINE() == 2, \"moved\"); }", "moved"},
      {"enum { N = __builtin_COLUMN() - 1 };", "enum { N =\n__builtin_COLUMN() - 1 };",
       "int f(int x) { return x / N; }", "division by zero"},
  };
  for (const Change& change : changes) {
    std::string rest = std::string("\n") + change.rest;
    SCOPED_TRACE(change.harmful);
    EXPECT_EQ(compile(change.harmless + rest, {}, nullptr).messages, "");
    EXPECT_THAT(after(change.harmless + rest, change.harmful + rest).messages, HasSubstr(change.message));
  }
}

TEST(CheckedBodies, StillCountForWhatComesAfter) {
  std::string calls = "static int g(void);\nint f(void) { return g(); }\n";
  EXPECT_THAT(after(calls + "static int g(void) { return 1; }", calls).messages, HasSubstr("is not defined"));
  std::string declares = "void f(void) { extern constant int v; }\n";
  EXPECT_THAT(after(declares, declares + "constant long v = 1;").messages, HasSubstr("different type"));
  std::string uses = "static int g(void) { return 1; }\nint f(void) { return g(); }\n";
  EXPECT_EQ(after(uses, uses, {"-Wall"}, {"-Wall"}).messages, "");
  std::string builtIn = "long f(global long* p) { return atom_inc(p); }\n";
  EXPECT_EQ(after(builtIn, builtIn + "#undef cl_khr_int64_base_atomics\n").messages, "");
}

TEST(CheckedBodies, StillCountAsUses) {
  struct Use {
    std::string body;
    const char* later;
    const char* message;
  };
  const std::string reads = "extern constant int x;\nint f(void) { return x; }\n";
  const std::string calls = "int f(int x) { return __builtin_popcount(x); }\n";
  const Use uses[] = {
      {"extern constant int x __attribute__((internal_linkage));\nint f(void) { return x; }", "",
       "is not defined"},
      {reads, "extern constant int x __asm__(\"y\");", "after its first use"},
      {"int g(void);\nint f(void) { return g(); }\n", "kernel void k(void) { int g(void) __asm__(\"y\"); }",
       "after its first use"},
      {calls, "enum { __builtin_popcount };", "redefinition"},
  };
  for (const Use& use : uses)
    EXPECT_THAT(after(use.body, use.body + use.later).messages, HasSubstr(use.message)) << use.body;
}

TEST(CheckedBodies, AreCheckedAgainInAnotherLayout) {
  EXPECT_THAT(after("#define T\nvoid f(int x) { if (x) T; }", "void f(int x) { if (x)  ; }").messages,
              HasSubstr("empty body"));
  EXPECT_THAT(
      after("void f(int x) {\n  for (;x;x--);\n\n  x++;\n}", "void f(int x) {\n  for (;x;x--);\n   x++;\n}")
          .messages,
      HasSubstr("empty body"));
  std::string once = "void f(int x) { do { x++;; } while (0); }";
  EXPECT_EQ(after(once, once).skippedBodies, 1U);
}

TEST(CheckedBodies, AreParsedAmongLineMarkers) {
  std::string text =
      "# 1 \"system.h\" 3\n#pragma clang diagnostic warning \"-Wunused-function\"\n# 1 \"k.cl\"\n"
      "static int g(void) { return 1; }\nint f(void) { return g(); }";
  EXPECT_EQ(after(text, text).messages, "");
  EXPECT_EQ(after(library, "#line 7 \"other.cl\"\n" + library).skippedBodies, 3U);
}

TEST(LoopHints, MeetNoMacroThatIsDefinedLater) {
  std::string loop = "\n#pragma unroll N\nfor (int i = 0; i < *p; i++) p[i + 1] = i; }\n#define N 1\n";
  EXPECT_THAT(after("", "kernel void k(global int* p) { const int N = 4;" + loop).code,
              HasSubstr("unroll.count\", i32 4"));
  EXPECT_THAT(after("", "kernel void k(global int* p) {" + loop).messages,
              HasSubstr("undeclared identifier"));
  EXPECT_EQ(after(library, library + "#define N 1\nkernel void k(global int* p) {" + loop).skippedBodies, 3U);
}

TEST(CheckedBodies, HideNoWarning) {
  std::string warns = "int f(int x) { return x / 0; }\n";
  Outcome outcome = after(warns + library, warns + library);
  EXPECT_THAT(outcome.messages, HasSubstr("division by zero"));
  EXPECT_EQ(outcome.skippedBodies, 3U);
  EXPECT_THAT(after(warns, warns, {"-w"}).messages, HasSubstr("division by zero"));
  EXPECT_THAT(after(warns, warns + "void g(void);\n#warning later\n").messages,
              testing::StartsWith("1: division by zero"));
}

TEST(CheckedBodies, HideNothingFromJobsThatRunTogether) {
  for (const char* odd : {"return x / 0;", "extern constant int v; return v;", "return undeclared;"}) {
    // The body is long, so that the others come to it while the first is still at it.
    std::string text = "int f(int x) {\n";
    for (int i = 0; i < 10000; ++i) text += "x = x * 3 + 1;\n";
    text += odd + std::string("}\nconstant long v = 1;\n");
    CheckedBodies checked;
    std::array<std::future<Outcome>, 4> together;
    for (auto& job : together)
      job = std::async(std::launch::async, [&] { return compile(text, {}, &checked); });
    std::string alone = compile(text, {}, nullptr).messages;
    EXPECT_NE(alone, "");
    for (auto& job : together) EXPECT_EQ(job.get().messages, alone);
  }
}

class ClaimedBody : public testing::Test {
 protected:
  static constexpr uint64_t key = 0x123456789abcdef;

  void SetUp() override {
    ASSERT_FALSE(owner.leaveToOthers(key));
    owner.begin(key);
    ASSERT_TRUE(other.leaveToOthers(key));
  }

  CheckedBodies bodies;
  BodyChecks owner{bodies, Claims::Trusted};
  BodyChecks other{bodies, Claims::Trusted};
};

TEST_F(ClaimedBody, HoldsOnceItIsClean) {
  owner.end(key, true);
  EXPECT_TRUE(other.claimsHold());
}

TEST_F(ClaimedBody, IsForEachJobToCheckOnceItIsUnclean) {
  owner.end(key, false);
  EXPECT_FALSE(other.claimsHold());
  owner.begin(key);
  EXPECT_FALSE(other.leaveToOthers(key));
}

TEST_F(ClaimedBody, FailsIfItsOwnerNeverEnds) {
  EXPECT_FALSE(other.claimsHold());
  EXPECT_FALSE(BodyChecks(bodies, Claims::Ignored).leaveToOthers(key));
}

TEST_F(ClaimedBody, FailsIfTheTableForgetsIt) {
  owner.end(key + (uint64_t(1) << 40), true);
  EXPECT_FALSE(other.claimsHold());
}

}  // namespace
}  // namespace oclc::frontend
