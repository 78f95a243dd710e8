#include "conv/Compiler/Cache.h"

#include "../ExecutionEngine/SampleModule.h"
#include "conv/Support/Files.h"

#include "gtest/gtest.h"

#include <csignal>
#include <filesystem>

#include <sys/resource.h>
#include <sys/wait.h>

using namespace conv;
namespace fs = std::filesystem;

namespace {
class CacheTest : public testing::Test {
protected:
  CacheTest() { fs::create_directories(directory); }
  ~CacheTest() override { fs::remove_all(directory); }

  std::vector<fs::path> list(const char *subdirectory) const {
    return {fs::directory_iterator(directory / subdirectory), {}};
  }

  // The '%' would be replaced if it reached LLVM's model of a temporary name.
  fs::path directory =
      fs::temp_directory_path() / ("convc 100% " + std::to_string(getpid()));
  Cache cache{directory};
};
} // namespace

static Module makeLargeModule(char filler) {
  Module module = makeSampleModule();
  module.codeObjects[0].assign(100'000, filler);
  return module;
}

TEST_F(CacheTest, KeysSeparateTheirParts) {
  EXPECT_EQ(Cache::makeKey({"ab", "c"}), Cache::makeKey({"ab", "c"}));
  EXPECT_NE(Cache::makeKey({"ab", "c"}), Cache::makeKey({"a", "bc"}));
}

TEST_F(CacheTest, DamagedOrMisplacedEntriesAreMisses) {
  llvm::cantFail(cache.storeModule("a", makeSampleModule()));
  EXPECT_EQ(cache.loadModule("a").value().config, "tile=64");
  fs::path entry = list("modules").at(0);
  fs::copy(entry, entry.parent_path() / "llvmcache-b");
  EXPECT_FALSE(cache.loadModule("b"));
  fs::resize_file(entry, fs::file_size(entry) - 1);
  EXPECT_FALSE(cache.loadModule("a"));
  llvm::cantFail(cache.storeModule("a", makeSampleModule()));
  EXPECT_TRUE(cache.loadModule("a"));
}

TEST_F(CacheTest, AModelledResultNeverOverridesAMeasuredOne) {
  llvm::cantFail(cache.storeTuning("a", {"first", /*isMeasured=*/false}));
  EXPECT_FALSE(cache.loadTuning("a").value().isMeasured);
  llvm::cantFail(cache.storeTuning("a", {"second", /*isMeasured=*/true, 7}));
  llvm::cantFail(cache.storeTuning("a", {"third", /*isMeasured=*/false}));
  TuningResult result = cache.loadTuning("a").value();
  EXPECT_EQ(result.config, "second");
  EXPECT_EQ(result.numTried, 7);
}

TEST_F(CacheTest, PruningBoundsModulesAndKeepsTuning) {
  llvm::cantFail(cache.storeTuning("a", {"config"}));
  for (char key = 'a'; key < 'k'; ++key)
    llvm::cantFail(cache.storeModule({&key, 1}, makeLargeModule(key)));
  cache.pruneModules(350'000);
  int kept = 0;
  for (char key = 'a'; key < 'k'; ++key)
    kept += cache.loadModule({&key, 1}).has_value();
  EXPECT_EQ(kept, 3);
  EXPECT_TRUE(cache.loadTuning("a"));
}

TEST_F(CacheTest, AFullDiskKeepsTheEarlierEntry) {
  llvm::cantFail(cache.storeModule("a", makeLargeModule('1')));
  auto storeWithoutRoom = [&] {
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit limit = {1000, 1000};
    setrlimit(RLIMIT_FSIZE, &limit);
    llvm::errs() << toString(cache.storeModule("a", makeLargeModule('2')));
    _exit(0);
  };
  EXPECT_EXIT(storeWithoutRoom(), testing::ExitedWithCode(0), "cannot write");
  EXPECT_EQ(cache.loadModule("a").value().codeObjects[0][0], '1');
  EXPECT_EQ(list("modules").size(), 1U);
}

TEST_F(CacheTest, AnUnwritableDirectoryIsAnErrorAndAMiss) {
  llvm::cantFail(writeFile((directory / "file").string(), {"text"}));
  Cache blocked(directory / "file");
  EXPECT_NE(toString(blocked.storeModule("a", makeSampleModule())), "");
  EXPECT_FALSE(blocked.loadModule("a"));
  blocked.pruneModules(1);
}

TEST_F(CacheTest, SixteenKilledWritersLoseNothing) {
  llvm::cantFail(cache.storeModule("shared", makeLargeModule('a')));
  std::vector<pid_t> writers;
  for (char filler = 'a'; filler < 'a' + 16; ++filler) {
    pid_t child = fork();
    ASSERT_GE(child, 0);
    if (child == 0) {
      for (int iteration = 0; iteration < 1000; ++iteration)
        llvm::cantFail(cache.storeModule("shared", makeLargeModule(filler)));
      _exit(0);
    }
    writers.push_back(child);
  }
  for (pid_t writer : writers) {
    for (int read = 0; read < 10; ++read) {
      std::optional<Module> module = cache.loadModule("shared");
      EXPECT_TRUE(module && llvm::all_equal(module->codeObjects[0]));
    }
    kill(writer, SIGKILL);
    waitpid(writer, nullptr, 0);
  }
  EXPECT_TRUE(cache.loadModule("shared"));
}

TEST(TuningResult, RejectsABudgetThatNoSearchCouldPass) {
  std::string start = R"({"config":"","tried":1,"budget_seconds":)";
  EXPECT_TRUE(TuningResult::parse(start + "1e9}"));
  EXPECT_FALSE(TuningResult::parse(start + "1e999}"));
}
