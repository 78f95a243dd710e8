// The simulator as a HIP program sees it.

#include "conv/Simulator/Simulator.h"

#include "llvm/Support/MemoryBuffer.h"

#include "gtest/gtest.h"

#include <numeric>
#include <random>

#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

namespace sim = conv::sim;

namespace {

constexpr int invalidValue = 1, outOfMemory = 2, invalidConfiguration = 9,
              invalidImage = 200, invalidHandle = 400, notFound = 500,
              launchFailure = 719;

void *const nullStream = nullptr;

/// The arguments must have the very types that the function takes.
template <typename... Parameters>
int hip(const std::string &name, Parameters... parameters) {
  return reinterpret_cast<int (*)(Parameters...)>(
      sim::findHipSymbol("hip" + name))(parameters...);
}

std::string readCodeObject(int version = 5) {
  auto file = llvm::MemoryBuffer::getFile(CONV_CODE_OBJECTS "/scale-v" +
                                          llvm::Twine(version) + ".hsaco");
  return file ? (*file)->getBuffer().str() : "";
}

class Hip : public testing::Test {
protected:
  static constexpr size_t count = 128, bytes = count * sizeof(float);

  void SetUp() override {
    ASSERT_FALSE(sim::configure({.instructionLimit = 10'000}));
    ASSERT_EQ(hip("Malloc", &values, bytes), 0);
    ASSERT_EQ(load(readCodeObject()), 0);
    sim::takeStatistics();
  }
  void TearDown() override {
    hip("ModuleUnload", module);
    hip("Free", values);
  }

  int load(const std::string &file) { return load(file.data()); }
  int load(const void *file) {
    hip("ModuleUnload", std::exchange(module, nullptr));
    int status = hip("ModuleLoadData", &module, file);
    return status ? status : hip("ModuleGetFunction", &kernel, module, "scale");
  }
  int launchWith(void **pointers, void **extra, unsigned grid = 2,
                 unsigned block = 64, unsigned lds = 0) {
    return hip("ModuleLaunchKernel", kernel, grid, 1u, 1u, block, 1u, 1u, lds,
               nullStream, pointers, extra);
  }
  int launch(unsigned grid = 2, unsigned block = 64, unsigned lds = 0) {
    // Damaged metadata may ask for more arguments, or larger ones.
    std::array<uint64_t, 64> address{uint64_t(values)}, addend{3},
        factor{std::bit_cast<uint64_t>(2.0)};
    void *pointers[64] = {&address, &addend, &factor};
    return launchWith(pointers, nullptr, grid, block, lds);
  }
  void expectScaled(const std::function<int()> &run) {
    std::vector<float> host(count);
    std::iota(host.begin(), host.end(), 0);
    ASSERT_EQ(hip("MemcpyHtoD", values, static_cast<const void *>(host.data()),
                  bytes),
              0);
    ASSERT_EQ(run(), 0) << sim::getDiagnostic();
    ASSERT_EQ(hip("MemcpyDtoH", static_cast<void *>(host.data()),
                  static_cast<const void *>(values), bytes),
              0);
    for (size_t index = 0; index < count; ++index)
      ASSERT_EQ(host[index], (index ^ 63) * 2 + 3);
  }

  void *values = nullptr, *module = nullptr, *kernel = nullptr;
};

TEST_F(Hip, RunsEveryCodeObjectVersion) {
  for (int version : {4, 5, 6}) {
    ASSERT_EQ(load(readCodeObject(version)), 0) << sim::getDiagnostic();
    expectScaled([&] { return launch(); });
  }
}

TEST_F(Hip, InterruptionLastsUntilReconfigured) {
  sim::interrupt();
  EXPECT_EQ(launch(), launchFailure);
  EXPECT_TRUE(sim::getDiagnostic().starts_with("interrupted"));
  ASSERT_FALSE(sim::configure({}));
  expectScaled([&] { return launch(); });
}

TEST_F(Hip, RepeatedLaunchesReuseTheHeap) {
  // Small allocations that outlive a launch must not pin its large ones.
  std::vector<std::string> retained;
  size_t initialBytes = mallinfo2().arena;
  for (size_t index = 0; index < 2000; ++index) {
    ASSERT_EQ(launch(1), 0);
    retained.emplace_back(16 + index % 100, 'x');
  }
  EXPECT_LT(mallinfo2().arena, initialBytes + (8 << 20));
}

TEST_F(Hip, TakesArgumentsInABuffer) {
  struct {
    void *values;
    char addend;
    double factor;
  } arguments{values, 3, 2};
  size_t size = sizeof(arguments);
  auto key = [](uintptr_t number) { return std::bit_cast<void *>(number); };
  void *extra[] = {key(1), &arguments, key(2), &size, key(3)};
  expectScaled([&] { return launchWith(nullptr, extra); });
  size -= 1;
  EXPECT_EQ(launchWith(nullptr, extra), invalidValue);
  EXPECT_EQ(launchWith(nullptr, nullptr), invalidValue);
}

TEST_F(Hip, RejectsInvalidLaunches) {
  EXPECT_EQ(launch(0), invalidConfiguration);
  EXPECT_EQ(launch(1u << 26), invalidConfiguration);
  EXPECT_EQ(launch(1, 2048), invalidConfiguration);
  EXPECT_EQ(launch(1, 64, 65536), invalidConfiguration);
  EXPECT_EQ(hip("ModuleGetFunction", &kernel, module, "other"), notFound);
  EXPECT_EQ(hip("MemsetD8", values, uint8_t(0), bytes + 1), invalidValue);
  void *huge;
  EXPECT_EQ(hip("Malloc", &huge, size_t(1) << 40), outOfMemory);
}

TEST_F(Hip, ReportsUseAfterFree) {
  ASSERT_EQ(hip("Free", values), 0);
  EXPECT_EQ(launch(), launchFailure);
  EXPECT_NE(sim::getDiagnostic().find("near no allocation"), std::string::npos);
  EXPECT_EQ(hip("Free", values), invalidValue);
  EXPECT_EQ(sim::getDiagnostic(), "");
}

TEST_F(Hip, EventsReadTheModelledClock) {
  void *start, *stop;
  float milliseconds = 0;
  ASSERT_EQ(hip("EventCreate", &start) | hip("EventCreate", &stop), 0);
  ASSERT_EQ(hip("EventRecord", start, nullStream), 0);
  EXPECT_EQ(hip("EventElapsedTime", &milliseconds, start, stop), invalidHandle);
  ASSERT_EQ(launch() | launch(), 0);
  ASSERT_EQ(hip("EventRecord", stop, nullStream), 0);
  ASSERT_EQ(hip("EventElapsedTime", &milliseconds, start, stop), 0);
  std::vector<sim::LaunchStatistics> launches = sim::takeStatistics();
  ASSERT_EQ(launches.size(), 2u);
  EXPECT_FLOAT_EQ(milliseconds, launches[0].modelledMicroseconds * 2 / 1000);
  EXPECT_EQ(hip("EventDestroy", start) | hip("EventDestroy", stop), 0);
}

TEST_F(Hip, ReportsProgress) {
  std::pair<uint64_t, uint64_t> latest;
  ASSERT_FALSE(sim::configure({.progress = [&](uint64_t done, uint64_t total) {
    latest = {done, total};
  }}));
  ASSERT_EQ(launch(), 0);
  EXPECT_EQ(latest, std::pair(uint64_t(2), uint64_t(2)));
}

TEST_F(Hip, FollowsTheSelectedArchitecture) {
  EXPECT_TRUE(llvm::errorToBool(sim::configure({.target = "gfx803"})));
  ASSERT_FALSE(sim::configure({.target = "gfx908"}));
  char properties[4096] = {};
  ASSERT_EQ(hip("GetDevicePropertiesR0600", static_cast<void *>(properties), 0),
            0);
  EXPECT_STREQ(properties + 1160, "gfx908");
  EXPECT_EQ(properties[388], 120);
  EXPECT_EQ(launch(), invalidHandle);
  EXPECT_EQ(load(readCodeObject()), invalidImage);
  EXPECT_EQ(sim::getDiagnostic(),
            "bad code object: it was not compiled for gfx908");
}

TEST_F(Hip, SurvivesDamagedCodeObjects) {
  std::string validBytes = readCodeObject();
  // HIP is not told the size, so the image ends where readable memory does.
  size_t page = getpagesize(),
         capacity = llvm::alignTo(validBytes.size(), page);
  auto *pages = static_cast<char *>(mmap(nullptr, capacity + page, PROT_NONE,
                                         MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
  ASSERT_EQ(mprotect(pages, capacity, PROT_READ | PROT_WRITE), 0);
  llvm::MutableArrayRef file(pages + capacity - validBytes.size(),
                             validBytes.size());
  std::mt19937 random;
  int rejectedCount = 0, faultCount = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    llvm::copy(validBytes, file.begin());
    for (int byte = 0; byte <= trial % 4; ++byte)
      file[random() % file.size()] = random();
    if (load(file.data()))
      ++rejectedCount;
    else
      faultCount += launch() != 0;
  }
  munmap(pages, capacity + page);
  EXPECT_GT(rejectedCount, 0);
  EXPECT_GT(faultCount, 0);
  ASSERT_EQ(load(validBytes), 0);
  expectScaled([&] { return launch(); });
}

} // namespace
