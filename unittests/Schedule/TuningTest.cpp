#include "conv/Tuning/Search.h"

#include "gtest/gtest.h"

using namespace conv;
using llvm::cantFail;

// The cases of Tensile's ProjectedPerformance_test.cpp: 64 compute units, and
// 3000 GFLOP/s for a perfect tiling.
TEST(Granularity, ProjectsAsTensileDoes) {
  struct Case {
    TiledProduct product;
    double tilesPerUnit, total, gigaflops;
  };
  // M, N, batch and the tile come first.
  auto makeProduct = [](TiledProduct product, double globalSplit,
                        double localSplit) {
    product.globalSplit = globalSplit;
    product.localSplit = localSplit;
    product.threads = 16 * 16 * localSplit;
    product.computeUnits = 64;
    return product;
  };
  for (const Case &expected :
       {Case{makeProduct({1536, 1536, 1, 64, 64}, 1, 1), 9, 1, 3000},
        Case{makeProduct({384, 192, 1, 64, 64}, 1, 1), 0.28125, 0.28125,
             843.75},
        Case{makeProduct({384, 192, 1, 128, 128}, 1, 2), 0.1875, 0.140625,
             421.875},
        Case{makeProduct({1536, 1575, 3, 128, 64}, 4, 4), 225, 0.984375,
             2953.125}}) {
    Granularity granularity(expected.product);
    EXPECT_DOUBLE_EQ(granularity.tilesPerUnit, expected.tilesPerUnit);
    EXPECT_DOUBLE_EQ(granularity.getTotal(), expected.total);
    EXPECT_DOUBLE_EQ(granularity.project(3000), expected.gigaflops);
  }
}

TEST(Granularity, CountsIdleSimds) {
  TiledProduct product{.m = 64, .n = 64, .tileM = 64, .tileN = 64};
  product.threads = 64;
  product.computeUnits = 2;
  EXPECT_DOUBLE_EQ(Granularity(product).wave, 0.25);
}

static Contraction formForward(int64_t batch, int64_t inputs, int64_t outputs,
                               llvm::ArrayRef<WindowAxis> axes) {
  std::string layout = getChannelsLastLayout(axes.size()).str();
  Contraction contraction = formConvolution({.operandType = ElementType::F16,
                                             .resultType = ElementType::F16,
                                             .batch = batch,
                                             .inputChannels = inputs,
                                             .outputChannels = outputs,
                                             .axes = {axes.begin(), axes.end()},
                                             .inputLayout = layout,
                                             .filterLayout = layout,
                                             .outputLayout = layout});
  simplify(contraction);
  return contraction;
}

TEST(CostModel, CostsPartialTilesAndWavesAsWholeOnes) {
  TargetInfo targetInfo = cantFail(findTarget("gfx942"));
  targetInfo.computeUnits = 64;
  auto estimateTime = [&](int64_t rowCount) {
    return cantFail(chooseConfig(formForward(rowCount, 1024, 64, {{}}),
                                 targetInfo,
                                 "mma=mfma_32x32x8,m=64,n=64,k=32,waves=2x2"))
        .estimate.microseconds;
  };
  // One tile of 64 rows on each compute unit.
  const int64_t waveRows = 64 * targetInfo.computeUnits;
  double oneWave = estimateTime(waveRows);
  double secondWave = estimateTime(2 * waveRows) - oneWave;
  ASSERT_GT(secondWave, 0);
  // The last tile has one row.
  EXPECT_NEAR(estimateTime(waveRows - 63), oneWave, 0.25 * secondWave);
  // The second wave has one row.
  EXPECT_GT(estimateTime(waveRows + 1), oneWave + 0.5 * secondWave);
}

TEST(Search, ListsValidConfigsInOrderAndChoosesByCost) {
  WindowAxis axis{.input = 14, .taps = 3, .padLow = 1, .padHigh = 1};
  Contraction contraction = formForward(16, 64, 96, {axis, axis, axis});
  auto getTime = [](const RankedConfig &ranked) {
    return ranked.estimate.microseconds;
  };
  for (const char *name : {"gfx906", "gfx942", "sm_80", "sm_90"}) {
    SCOPED_TRACE(name);
    const TargetInfo &targetInfo = cantFail(findTarget(name));
    std::vector<RankedConfig> configs =
        cantFail(enumerateConfigs(contraction, targetInfo));
    ASSERT_GT(configs.size(), 1u);
    double best = getTime(cantFail(chooseConfig(contraction, targetInfo)));
    std::string last;
    for (const RankedConfig &ranked : configs) {
      std::string text = ranked.config.str();
      EXPECT_LT(std::exchange(last, text), text);
      RankedConfig again =
          cantFail(chooseConfig(contraction, targetInfo, text));
      EXPECT_EQ(again.config, ranked.config);
      EXPECT_DOUBLE_EQ(getTime(again), getTime(ranked)) << text;
      // The search prunes by a rougher estimate.
      EXPECT_LE(best, 1.1 * getTime(ranked)) << text;
    }
    EXPECT_GE(best, getRooflineMicroseconds(contraction, targetInfo));
  }
}

TEST(Search, CostsDilatedTapsInOneStep) {
  WindowAxis axis{.input = 64, .taps = 4, .dilation = 2};
  RankedConfig ranked = cantFail(chooseConfig(
      formForward(8, 4, 64, {axis, axis}), cantFail(findTarget("sm_90")),
      "mma=wgmma,m=1x2x32,n=64,k=2x4x4"));
  EXPECT_TRUE(std::isfinite(ranked.estimate.microseconds));
}

TEST(Search, LeavesPossibleSpillsToATrialCompileWhereOneShowsThem) {
  WindowAxis axis{.input = 14, .taps = 3, .padLow = 1, .padHigh = 1};
  Contraction contraction = formForward(1024, 512, 512, {axis, axis});
  TargetInfo targetInfo = cantFail(findTarget("gfx942"));
  RankedConfig fastest = cantFail(chooseConfig(contraction, targetInfo));
  // Now any kernel with more than 200 registers may spill.
  targetInfo.registerAllocator.limit = 340;
  ASSERT_GT(fastest.registers.estimate, 200);
  EXPECT_EQ(cantFail(chooseConfig(contraction, targetInfo)).config,
            fastest.config);
  targetInfo.registerAllocator.runsInDriver = true;
  EXPECT_LE(cantFail(chooseConfig(contraction, targetInfo)).registers.estimate,
            200);
}

TEST(Search, KeepsPinnedKeys) {
  Contraction contraction = formForward(512, 256, 256, {{}});
  std::vector<RankedConfig> configs = cantFail(enumerateConfigs(
      contraction, cantFail(findTarget("gfx942")), "swap=1,stages=1"));
  ASSERT_FALSE(configs.empty());
  for (const RankedConfig &ranked : configs)
    EXPECT_TRUE(ranked.config.swap && ranked.config.stages == 1)
        << ranked.config.str();
}

TEST(Search, ChecksThePipelineAgainstTheTargetAndInstruction) {
  Contraction contraction = formForward(65536, 256, 256, {{}});
  auto choose = [&](const char *target, const char *keys) {
    auto best = chooseConfig(contraction, cantFail(findTarget(target)), keys);
    return best ? best->config.str() : toString(best.takeError());
  };
  EXPECT_FALSE(choose("sm_120", "").contains("pipeline"));
  for (auto [target, keys, expected] :
       {std::tuple("sm_120", "pipeline=warp_specialized", "mma=mma_sync"),
        {"sm_90", "pipeline=warp_specialized", "mma=wgmma"},
        {"sm_90", "pipeline=multistage", "mma=mma_sync"}}) {
    std::string text = choose(target, keys);
    EXPECT_TRUE(text.starts_with(expected) && text.contains(keys)) << text;
  }
  for (auto [target, keys, reason] :
       {std::tuple("sm_80", "pipeline=warp_specialized",
                   "unsupported on sm_80"),
        {"sm_90", "mma=wgmma,pipeline=multistage", "is asynchronous"},
        {"sm_120", "pipeline=warp_specialized,waves=1x2", "multiple of 128"},
        {"sm_120", "pipeline=warp_specialized,cluster=a",
         "unsupported on sm_120"}})
    EXPECT_TRUE(choose(target, keys).contains(reason)) << choose(target, keys);
}

TEST(Search, SaysWhyAConfigIsInvalid) {
  Contraction contraction = formForward(512, 256, 256, {{}});
  std::string tile = "mma=mfma_32x32x8,m=64,n=64,k=32,waves=2x2,";
  for (auto [keys, reason] :
       {std::pair("mma=wgmma", "gfx942 has no instruction 'wgmma'"),
        {"m=8x8", "'m' needs 1 extents"},
        {"k=48", "'k' must be a power of two and at least 16, but is 48"},
        {"waves=4x4", "needs 1024 consumer threads; the limit is 512"},
        {"patch=1", "window axes can form a halo tile"},
        {"merge=1", "stride phases that can merge"},
        {"cluster=a", "cluster=a needs the warp-specialized pipeline"},
        {"pipeline=warp_specialized", "is unsupported on gfx942"},
        {"stages=16", "bytes of shared memory"},
        {"m=512,n=512", "registers"},
        {"rounds=3", "does not divide into 3 epilogue subtiles"},
        {"split=9", "8 steps do not split into 9 non-empty slices"},
        {"kernel=direct", "no kernel with these config keys"}}) {
    std::string message = toString(
        chooseConfig(contraction, cantFail(findTarget("gfx942")), tile + keys)
            .takeError());
    EXPECT_NE(message.find(reason), std::string::npos)
        << keys << ": " << message;
  }
}
