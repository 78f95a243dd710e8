#include "conv/ExecutionEngine/ModuleFile.h"

#include "SampleModule.h"
#include "conv/Support/Files.h"

#include "gtest/gtest.h"

#include <random>

using namespace conv;

static std::string getLoadError(llvm::StringRef bytes) {
  return toString(deserializeModule(bytes).takeError());
}

TEST(ModuleFile, KeepsEverything) {
  std::string bytes = serializeModule(makeSampleModule());
  Module module = llvm::cantFail(deserializeModule(bytes));
  EXPECT_EQ(serializeModule(module), bytes);
  EXPECT_EQ(module.codeObjects[0].size(), 9U);
  EXPECT_TRUE(module.kernels[1].startsEarly);
  EXPECT_EQ(std::get<TensorMap>(module.launches[0].arguments[1]).box,
            (std::vector<int64_t>{8, 4}));
}

TEST(ModuleFile, NoticesEveryTruncationAndFlippedBit) {
  std::string bytes = serializeModule(makeSampleModule());
  for (size_t index = 0; index < bytes.size(); ++index) {
    std::string flipped = bytes;
    flipped[index] ^= 1 << index % 8;
    ASSERT_NE(getLoadError(flipped), "") << index;
    ASSERT_NE(getLoadError(bytes.substr(0, index)), "") << index;
  }
  bytes[8] = 99;
  EXPECT_TRUE(llvm::StringRef(getLoadError(bytes)).contains("version 99"));
}

TEST(ModuleFile, ChecksThePlanBehindAValidChecksum) {
  std::string bytes = serializeModule(makeSampleModule());
  std::string payload = llvm::cantFail(moduleFormat.unseal(bytes)).str();
  std::mt19937 random(1);
  int rejectedCount = 0;
  for (int iteration = 0; iteration < 5000; ++iteration) {
    std::string mangled = payload;
    mangled[random() % mangled.size()] = random();
    auto module =
        llvm::expectedToOptional(deserializeModule(moduleFormat.seal(mangled)));
    rejectedCount += !module;
    if (module) {
      ASSERT_LT(size_t(module->launches.at(0).kernel), module->kernels.size());
    }
  }
  EXPECT_GT(rejectedCount, 1000);
}

TEST(ModuleFile, RejectsAnArgumentOutsideItsBuffer) {
  Module module = makeSampleModule();
  module.launches[0].arguments[0] = BufferRef{BufferRef::Kind::Input, 1};
  EXPECT_EQ(toString(validateModule(module)),
            "argument 0 of convolve lies outside its buffer");
}
