#include "conv/Analysis/Schedule/Config.h"

#include "gtest/gtest.h"

using namespace conv;

static std::string getParseError(llvm::StringRef text) {
  return toString(Config().set(text));
}

TEST(Config, PrintsOnlyWhatDiffersFromTheDefault) {
  Config config;
  ASSERT_FALSE(config.set("split=1, stages = 3,,kernel=matrix,waves=1x1"));
  EXPECT_EQ(config.str(), "stages=3");
}

TEST(Config, EachKeyParsesBackAndSetsAFieldOfItsOwn) {
  Config all;
  for (const char *text :
       {"kernel=direct", "box=1x2x3",   "mma=wgmma",  "m=4x8",
        "n=16",          "k=1x32",      "waves=2x1",  "swap=1",
        "patch=2",       "align=4",     "stages=5",   "rounds=2",
        "teams=2",       "producers=2", "resident=1", "cluster=b",
        "prefetch=3",    "skip=1",      "compact=1",  "copy=registers",
        "pack=ab",       "split=7"}) {
    Config one, before = all;
    ASSERT_FALSE(one.set(text));
    EXPECT_EQ(one.str(), text);
    ASSERT_FALSE(all.set(text));
    EXPECT_NE(all, before) << text;
    EXPECT_EQ(all.str().size(),
              before.str().size() + !before.str().empty() + one.str().size());
  }
  Config parsed;
  ASSERT_FALSE(parsed.set(all.str()));
  EXPECT_EQ(parsed, all);
}

TEST(Config, TheLastOfRepeatedKeysWins) {
  Config config;
  ASSERT_FALSE(config.set("m=2x2x2,m=8"));
  EXPECT_EQ(config.m, Ints{8});
}

TEST(Config, SaysWhatAKeyTakes) {
  for (auto [text, reason] :
       {std::pair("tile=4", "unknown config key 'tile'; the keys are kernel,"),
        {"stages", "takes a number from 1 to"},
        {"stages=0", "takes a number from 1 to"},
        {"swap=2", "from 0 to 1, not '2'"},
        {"split=99999999999999999999", "takes a number"},
        {"waves", "positive extents"},
        {"m=8x", "positive extents"},
        {"m=8x-1", "positive extents"},
        {"box=4096x4096x4096", "positive extents"},
        {"copy=tma", "one of registers,"}})
    EXPECT_NE(getParseError(text).find(reason), std::string::npos)
        << text << ": " << getParseError(text);
}
