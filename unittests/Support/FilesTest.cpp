#include "conv/Support/Files.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "gtest/gtest.h"

#include <csignal>
#include <filesystem>

#include <sys/resource.h>

using namespace conv;
namespace fs = std::filesystem;

/// SIGXFSZ ends the process part of the way through the write.
static void writePastSizeLimit(const std::string &path) {
  rlimit sizeLimit{4096, 4096}, noCoreFile{};
  setrlimit(RLIMIT_FSIZE, &sizeLimit);
  setrlimit(RLIMIT_CORE, &noCoreFile);
  std::signal(SIGXFSZ, SIG_DFL);
  consumeError(writeFile(path, {std::string(1 << 20, 'x')}));
}

TEST(FilesDeathTest, ASignalDuringAWriteLeavesOnlyTheOldFile) {
  llvm::SmallString<64> created;
  ASSERT_FALSE(llvm::sys::fs::createUniqueDirectory("convc-files", created));
  fs::path directory = created.c_str();
  std::string path = directory / "y.npy";
  llvm::cantFail(writeFile(path, {"old"}));
  EXPECT_EXIT(writePastSizeLimit(path), testing::KilledBySignal(SIGXFSZ), "");
  EXPECT_EQ(llvm::cantFail(readFile(path))->getBuffer(), "old");
  EXPECT_EQ(std::distance(fs::directory_iterator(directory), {}), 1);
  fs::remove_all(directory);
}
