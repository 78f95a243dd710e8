#include "conv/Reference/HostTensor.h"

#include "llvm/ADT/APFloat.h"

#include <cmath>
#include <gtest/gtest.h>

using namespace conv;
using llvm::APFloat;

namespace {

class Halves : public testing::TestWithParam<ElementType> {
protected:
  const llvm::fltSemantics &semantics =
      GetParam() == ElementType::F16 ? APFloat::IEEEhalf() : APFloat::BFloat();
  HostTensor tensor = cantFail(HostTensor::allocate({GetParam(), {1}}));
  uint16_t &bits = *reinterpret_cast<uint16_t *>(tensor.data());

  void expectRoundsAsAPFloat(double value) {
    APFloat expected(value);
    bool isInexact = false;
    expected.convert(semantics, APFloat::rmNearestTiesToEven, &isInexact);
    tensor.set(0, value);
    ASSERT_EQ(bits, expected.bitcastToAPInt().getZExtValue()) << value;
  }
};

TEST_P(Halves, EveryValueLoadsAndEveryTieRoundsAsInAPFloat) {
  double previous = 0;
  for (uint32_t pattern = 0; pattern <= UINT16_MAX; ++pattern) {
    double value =
        APFloat(semantics, llvm::APInt(16, pattern)).convertToDouble();
    bits = pattern;
    if (std::isnan(value)) {
      ASSERT_TRUE(std::isnan(tensor.get(0)));
      continue;
    }
    ASSERT_EQ(tensor.get(0), value);
    double tie = (std::exchange(previous, value) + value) / 2;
    if (!std::isnan(tie))
      for (double nearby :
           {value, tie, tie * (1 + 0x1p-40), tie * (1 - 0x1p-40)})
        expectRoundsAsAPFloat(nearby);
  }
}

TEST_P(Halves, ExtremesRoundAsInAPFloat) {
  for (double value : {65519.9, 65520.0, -1e39, 1e300, 1e-300, 0x1.ffp127})
    expectRoundsAsAPFloat(value);
  tensor.set(0, NAN);
  EXPECT_TRUE(std::isnan(tensor.get(0)));
}

INSTANTIATE_TEST_SUITE_P(HostTensor, Halves,
                         testing::Values(ElementType::F16, ElementType::BF16));

TEST(HostTensor, IntegersRoundToEvenAndSaturate) {
  HostTensor tensor = cantFail(HostTensor::allocate({ElementType::I8, {1}}));
  for (auto [value, expected] : {std::pair{2.5, 2},
                                 {-3.5, -4},
                                 {1e20, 127},
                                 {-INFINITY, -128},
                                 {NAN, 0}}) {
    tensor.set(0, value);
    EXPECT_EQ(tensor.get(0), expected) << value;
  }
}

std::string getError(const TensorSpec &spec, llvm::ArrayRef<double> values) {
  return toString(HostTensor::fromValues(spec, values).takeError());
}

TEST(HostTensor, RejectsWhatDoesNotFit) {
  EXPECT_EQ(getError({ElementType::F16, {2, 2}}, {1, INFINITY, 70000, NAN}),
            "the value 70000 at [1, 0] does not fit f16");
  EXPECT_EQ(getError({ElementType::I8, {2}}, {1, 1.5}),
            "the value 1.5 at [1] does not fit i8");
  EXPECT_EQ(getError({ElementType::I8, {2}}, {1}),
            "1 values cannot fill a 2xi8 tensor");
  EXPECT_EQ(getError({ElementType::F32, {maxElements}}, {}),
            "not enough host memory for a tensor of 4194304 MiB");
}

} // namespace
