#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <thread>

#include "fixture.hpp"

namespace oclc {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

class Cache : public LoaderTest {
 protected:
  Cache() {
    unsetenv("OCLC_LOADER_CACHE");
    addSource();
  }

  std::vector<fs::path> files() const { return {fs::directory_iterator(cache), {}}; }
  fs::path filledEntry() {
    load();
    return files().at(0);
  }
  std::string servedText(const std::string& text, const Request& request = {}) {
    return outcome([&] { return loadSource(context, device, text, request); });
  }
  static void age(const fs::path& file, std::chrono::minutes by) {
    fs::last_write_time(file, fs::last_write_time(file) - by);
  }
};

TEST_F(Cache, ComesAfterMachineCodeAndBeforeTheRest) {
  addSpirv();
  EXPECT_EQ(served(), "spirv");
  EXPECT_EQ(served(), "cache of spirv");
  EXPECT_EQ(driver.received.back().bytes, "machine code");
  EXPECT_EQ(served(Request().force(Kind::Spirv)), "spirv");
  addDeviceBinary();
  EXPECT_EQ(served(), "device");
  EXPECT_EQ(served(Request().force(Kind::Cache)), "cache of spirv");
  EXPECT_THAT(served(Request().force(Kind::Cache).define("TILE")),
              HasSubstr("cache of source: there is no entry"));
}

TEST_F(Cache, IsKeyedByTheRequestAndTheContent) {
  program.specConstants = {{"STEPS", "uint", "8"}};
  addSpirv();
  for (const Request& request :
       {Request(), Request().define("TILE", 1), Request().define("TILE", 2), Request().define("STEPS", 3),
        Request().define("STEPS", 4), Request().options("-cl-mad-enable"), Request().preamble("a"),
        Request().preamble("b")}) {
    EXPECT_NE(load(request).origin().kind, Kind::Cache);
    EXPECT_EQ(load(request).origin().kind, Kind::Cache);
  }
  program.name = "renamed";
  EXPECT_EQ(served(Request().define("UNUSED")), "cache of spirv");
  entries.back().bytes = codes.emplace_back(spirvModule(9));
  EXPECT_EQ(served(), "spirv");
}

TEST_F(Cache, IsKeyedByTheDriver) {
  load();
  for (cl_uint query :
       {CL_DRIVER_VERSION, CL_DEVICE_NAME, CL_PLATFORM_NAME, CL_PLATFORM_VERSION, CL_DEVICE_EXTENSIONS}) {
    driver.answer(query, "changed");
    EXPECT_EQ(served(), "source") << query;
    EXPECT_EQ(served(), "cache of source");
  }
  driver.answerNumber<cl_device_type>(CL_DEVICE_TYPE, CL_DEVICE_TYPE_CPU);
  EXPECT_EQ(served(), "source") << "a CPU adds its instruction set";
}

TEST_F(Cache, RebuildsADamagedEntry) {
  fs::path entry = filledEntry();
  for (uintmax_t size : {fs::file_size(entry) - 1, uintmax_t{3}, uintmax_t{0}}) {
    fs::resize_file(entry, size);
    driver.received.clear();
    EXPECT_EQ(firstReason(), "the entry is damaged");
    EXPECT_EQ(driver.received.size(), 1U);
    EXPECT_EQ(served(), "cache of source");
  }
}

TEST_F(Cache, RebuildsAnEntryThatTheDriverRefusesOrEmpties) {
  load();
  driver.refusedAtCreation = "machine code";
  driver.binary = "newer";
  EXPECT_EQ(firstReason(), "clCreateProgramWithBinary gave CL_INVALID_BINARY");
  EXPECT_EQ(served(), "cache of source");
  driver.builtWithoutKernels = "newer";
  EXPECT_THAT(firstReason(), HasSubstr("has no kernel"));
}

TEST_F(Cache, DropsWhatWasUsedLongestAgo) {
  driver.binary.assign(400 << 10, 'x');
  setenv("OCLC_LOADER_CACHE_MIB", "1", 1);
  servedText("a");
  servedText("b");
  std::ofstream(cache / "notes.txt") << "the user's";
  std::ofstream(cache / "left.oclc-partial") << "by a process that was killed";
  for (const fs::path& file : files()) age(file, 90min);
  servedText("a");
  servedText("c");
  EXPECT_EQ(files().size(), 3U);
  EXPECT_TRUE(fs::exists(cache / "notes.txt"));
  EXPECT_EQ(servedText("a"), "cache of source");
  EXPECT_EQ(servedText("c"), "cache of source");
  EXPECT_EQ(servedText("b", Request().cacheLimit(1000)), "source");
  EXPECT_EQ(files().size(), 3U);
}

TEST_F(Cache, RefusesWhatOthersCanWrite) {
  fs::path entry = filledEntry();
  EXPECT_EQ(fs::status(cache).permissions(), fs::perms::owner_all);
  chmod(entry.c_str(), 0620);
  EXPECT_THAT(firstReason(), HasSubstr("other users can write to"));
  EXPECT_EQ(served(), "cache of source");
  chmod(cache.c_str(), 01777);
  EXPECT_EQ(firstReason(), "other users can write to '" + cache.string() + "'");
  servedText("more");
  EXPECT_EQ(files().size(), 1U);
}

TEST_F(Cache, RefusesWhatOthersOwn) {
  if (geteuid() != 0) GTEST_SKIP() << "only root can give a file away";
  for (const fs::path& path : {filledEntry(), cache}) {
    ASSERT_EQ(chown(path.c_str(), 12345, 12345), 0);
    EXPECT_EQ(firstReason(), "another user owns '" + path.string() + "'");
  }
}

TEST_F(Cache, FollowsNoLink) {
  fs::path entry = filledEntry();
  fs::rename(entry, scratch / "elsewhere");
  fs::create_symlink(scratch / "elsewhere", entry);
  driver.binary = "longer machine code";
  uintmax_t size = fs::file_size(entry);
  EXPECT_THAT(firstReason(), HasSubstr("is a symbolic link"));
  EXPECT_EQ(fs::file_size(scratch / "elsewhere"), size);
  fs::create_directory_symlink(cache, scratch / "link");
  EXPECT_THAT(firstReason(Request().cacheFolder(scratch / "link/")), HasSubstr("is a symbolic link"));
  fs::remove(entry);
  mkfifo(entry.c_str(), 0600);
  EXPECT_THAT(firstReason(), HasSubstr("is no regular file"));
}

TEST_F(Cache, CostsOnlyTimeWhereItCannotWrite) {
  std::ofstream(scratch / "file").flush();
  EXPECT_EQ(served(Request().cacheFolder(scratch / "file/below")), "source");
  rlimit before{};
  getrlimit(RLIMIT_FSIZE, &before);
  rlimit full{10, before.rlim_max};
  setrlimit(RLIMIT_FSIZE, &full);
  std::string origin = served();
  setrlimit(RLIMIT_FSIZE, &before);
  EXPECT_EQ(origin, "source");
  EXPECT_THAT(files(), ElementsAre());
}

TEST_F(Cache, CanBeMovedAndDisabled) {
  load(Request().cache(CacheMode::Off));
  setenv("OCLC_LOADER_CACHE", "0", 1);
  load();
  EXPECT_FALSE(fs::exists(cache));
  EXPECT_EQ(driver.binaryQueries, 0);
  unsetenv("OCLC_LOADER_CACHE_DIR");
  setenv("XDG_CACHE_HOME", scratch.c_str(), 1);
  load(Request().cache(CacheMode::On));
  EXPECT_FALSE(fs::is_empty(scratch / "oclc/programs"));
}

TEST_F(Cache, IsFilledLaterOnRequest) {
  Program deferred = load(Request().cache(CacheMode::Deferred));
  clReleaseProgram(deferred.release());
  EXPECT_EQ(driver.binaryQueries, 0);
  std::thread([&] { EXPECT_TRUE(deferred.fillCache()); }).join();
  EXPECT_FALSE(deferred.fillCache());
  EXPECT_EQ(served(Request().cache(CacheMode::Deferred)), "cache of source");
}

TEST_F(Cache, HoldsGeneratedSourceOnlyWithoutIncludes) {
  auto second = [&](const std::string& text, const Request& request = {}) {
    servedText(text, request);
    return servedText(text, request);
  };
  EXPECT_EQ(second("int included; // They include it."), "cache of source");
  for (const char* text : {"#include <a.h>", "x\n #  include\"a.h\"", "#/**/include A", "#inc\\\r\nlude A",
                           "%:include A", "#if __has_include(A)"})
    EXPECT_EQ(second(text), "source") << text;
  EXPECT_EQ(second("x", Request().preamble("#include \"a.h\"")), "source");
  EXPECT_EQ(second("x", Request().options("-include a.h")), "source");
  EXPECT_EQ(second("x", Request().options("-cl-kernel-arg-info")), "source");
}

TEST_F(Cache, IsWholeAmongThreadsAndKilledProcesses) {
  driver.binary.assign(100 << 10, 'x');
  const Request small = Request().cacheLimit(350 << 10);
  auto loadSome = [&] {
    for (int i = 0; i < 12; ++i)
      EXPECT_THAT(loadSource(context, device, std::to_string(i % 5), small).attempts(), testing::IsEmpty());
  };
  for (int round = 1; round <= 8; ++round) {
    pid_t child = fork();
    ASSERT_GE(child, 0);
    if (child == 0) {
      alarm(60);  // In case the test ends before it kills its child.
      for (;;) loadSome();
    }
    std::thread other(loadSome);
    loadSome();
    other.join();
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
  }
  loadSome();
  for (const auto& received : driver.received)
    EXPECT_TRUE(received.form == "source" || received.bytes == driver.binary);
}

}  // namespace
}  // namespace oclc
