#include "Timer.h"

#include "gtest/gtest.h"

using conv::runner::countRotatedSets;

constexpr int64_t megabyte = 1'000'000, gigabyte = 1000 * megabyte;

TEST(Timer, RotatedSetsExceedTheCache) {
  for (int64_t cacheBytes : {8 << 20, 50 << 20, 256 << 20})
    for (int64_t setBytes : {4 * megabyte, 30 * megabyte, 250 * megabyte})
      EXPECT_GE(countRotatedSets(setBytes, cacheBytes, 80 * gigabyte) *
                    setBytes,
                std::max(200 * megabyte, 3 * cacheBytes));
}

TEST(Timer, RotatedSetsAreBounded) {
  EXPECT_EQ(countRotatedSets(16, 50 << 20, gigabyte), 64);
  EXPECT_EQ(countRotatedSets(16, 256 << 20, gigabyte), 256);
  EXPECT_EQ(countRotatedSets(100 * megabyte, 256 << 20, gigabyte), 5);
  EXPECT_EQ(countRotatedSets(gigabyte, 256 << 20, gigabyte), 1);
}
