// The check itself. The values that it expects are compared with PyTorch's in
// against-pytorch.py.

#include "conv/Reference/Reference.h"
#include "conv/Dialect/Conv/IR/Builder.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

#include <cmath>
#include <gtest/gtest.h>

using namespace conv;
using enum ElementType;

namespace {

Convolution makeConvolution(ElementType type, int64_t channels, int64_t size) {
  WindowAxis axis{.input = size, .taps = 3, .padLow = 1, .padHigh = 1};
  return {.operandType = type,
          .resultType = isFloat(type) ? type : I32,
          .batch = 2,
          .inputChannels = channels,
          .outputChannels = channels,
          .axes = {axis, axis},
          .inputLayout = "NHWC",
          .filterLayout = "NHWC",
          .outputLayout = "NHWC"};
}

llvm::Expected<Reference> create(const Problem &problem,
                                 llvm::SmallVector<std::string> epilogue) {
  mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
  auto module = buildModule(context, problem, {.epilogue = epilogue});
  if (!module)
    return module.takeError();
  return Reference::create(*(*module)->getOps<mlir::func::FuncOp>().begin());
}

/// A problem with inputs and right outputs.
struct Case {
  Case(const Problem &problem, DataKind kind = DataKind::SmallIntegers,
       llvm::SmallVector<std::string> epilogue = {})
      : reference(cantFail(create(problem, std::move(epilogue)))),
        inputs(cantFail(reference.makeInputs(kind, 1))) {
    evaluate();
  }

  void evaluate() { outputs = cantFail(reference.evaluate(inputs)); }
  CheckReport check(const ExpectationOptions &options = {}) {
    return cantFail(reference.computeExpected(inputs, options)).check(outputs);
  }
  std::vector<double> getValues() const {
    std::vector<double> values(outputs[0].getSpec().getNumElements());
    outputs[0].copyTo(values);
    return values;
  }

  Reference reference;
  std::vector<HostTensor> inputs, outputs;
};

TEST(Reference, SmallIntegersMustMatchToTheLastBit) {
  for (ElementType type : {F16, BF16, F32, I8}) {
    Case test(makeConvolution(type, 24, 5));
    EXPECT_TRUE(test.check().passed());
    int64_t position = (1 * 25 + 4 * 5 + 2) * 24 + 7;
    test.outputs[0]
        .data()[position * getByteWidth(test.outputs[0].getSpec().type)] ^= 1;
    CheckReport report = test.check();
    EXPECT_FALSE(report.sampled);
    EXPECT_EQ(report.checked, 2 * 25 * 24);
    ASSERT_EQ(report.wrong, 1) << getName(type).str();
    EXPECT_EQ(report.mismatches[0].tolerance, 0);
    EXPECT_NE(report.describe().find("result 0 at [1, 4, 2, 7] is "),
              std::string::npos);
  }
}

TEST(Reference, LongSumsStayExactAndFinite) {
  Convolution problem = makeConvolution(F16, 1, 3000);
  problem.direction = Direction::BackwardWeights;
  problem.axes = {{.input = 3000}, {.input = 3000, .taps = 2}};
  Case test(problem);
  for (double value : test.getValues())
    EXPECT_TRUE(std::isnormal(value)) << value;
  test.outputs[0].data()[0] ^= 1;
  EXPECT_EQ(test.check().wrong, 1);
}

TEST(Reference, FloatsCatchOperandsOfLowerPrecision) {
  for (bool allowTf32 : {false, true}) {
    Convolution problem = makeConvolution(F32, 16, 5);
    problem.allowTf32 = allowTf32;
    Case test(problem, DataKind::RandomFloats);
    Expectation expected =
        cantFail(test.reference.computeExpected(test.inputs));
    for (HostTensor &input : test.inputs)
      for (uint32_t &bits :
           llvm::MutableArrayRef(reinterpret_cast<uint32_t *>(input.data()),
                                 input.getSpec().getNumElements()))
        bits &= ~0x1fff;
    test.evaluate();
    EXPECT_EQ(expected.check(test.outputs).passed(), allowTf32);
  }
}

TEST(Reference, SamplesHoldEveryCornerAndFindPoison) {
  constexpr int64_t size = 40, channels = 32;
  Case test(makeConvolution(F16, channels, size));
  Expectation expected = cantFail(
      test.reference.computeExpected(test.inputs, {.maxFullElements = 2000}));
  CheckReport report = expected.check(test.outputs);
  EXPECT_TRUE(report.passed() && report.sampled);
  EXPECT_LE(report.checked, 2000);

  for (int corner = 0; corner < 16; ++corner) {
    int64_t position = 0;
    for (auto [axis, extent] : llvm::enumerate(test.outputs[0].getSpec().shape))
      position = position * extent + (corner >> axis & 1 ? extent - 1 : 0);
    test.outputs[0].set(position, 0.5);
  }
  EXPECT_EQ(expected.check(test.outputs).wrong, 16);

  test.evaluate();
  for (int64_t position = 1000; position < 90000; position += 1000)
    std::fill_n(test.outputs[0].data() + 2 * position, 2, getPoisonByte(F16));
  EXPECT_EQ(expected.check(test.outputs).wrong, 89);
}

TEST(Reference, NaNReachesItsOwnGroupAndWindowOnly) {
  Convolution problem = makeConvolution(F16, 4, 5);
  problem.groups = 2;
  Case test(problem);
  test.inputs[0].set(3, NAN);
  test.evaluate();
  auto isNaN = [](double value) { return std::isnan(value); };
  EXPECT_EQ(llvm::count_if(test.getValues(), isNaN), 2 * 2 * 2);
  EXPECT_TRUE(test.check().passed());
  test.outputs[0].set(1, NAN);
  test.outputs[0].set(2, 0);
  EXPECT_EQ(test.check().wrong, 2);
}

TEST(Reference, NaNWeightsMayMeetPaddingButNotStrideHoles) {
  Convolution problem{.direction = Direction::BackwardData,
                      .axes = {{.input = 8, .taps = 3, .stride = 2}},
                      .inputLayout = "NCW",
                      .filterLayout = "NCW",
                      .outputLayout = "NCW"};
  Case test(problem);
  test.inputs[1].set(0, NAN);
  test.evaluate();
  EXPECT_TRUE(test.check().passed());
  // Tap 0 meets positions 0, 2 and 4, and would meet 6 with one more output.
  test.outputs[0].set(6, NAN);
  EXPECT_TRUE(test.check().passed());
  test.outputs[0].set(1, NAN);
  EXPECT_EQ(test.check().wrong, 1);
}

TEST(Reference, EpiloguesGetDataThatExercisesThem) {
  using Steps = llvm::SmallVector<std::string>;
  for (DataKind kind : {DataKind::SmallIntegers, DataKind::RandomFloats})
    for (auto [type, steps] : {std::pair{I8, Steps{"bias", "requantise"}},
                               {I8, Steps{"scale", "bias", "f16"}},
                               {F16, Steps{"requantise", "residual"}},
                               {BF16, Steps{"scale", "bias", "gelu", "f32"}},
                               {F32, Steps{"residual", "silu"}}}) {
      Case test(makeConvolution(type, 64, 4), kind, steps);
      std::vector<double> values = test.getValues();
      auto isPlain = [&](double value) {
        return std::isnormal(value) && value != INT8_MAX && value != INT8_MIN;
      };
      EXPECT_GT(llvm::count_if(values, isPlain), std::ssize(values) / 2)
          << steps[0];
      EXPECT_TRUE(test.check().passed());
      test.outputs[0].set(100, values[100] + (values[100] > 0 ? -20 : 20));
      EXPECT_EQ(test.check().wrong, 1);
    }
}

TEST(Reference, SeedsDecideTheData) {
  Reference reference = cantFail(create(makeConvolution(F16, 32, 20), {}));
  auto fill = [&](uint64_t seed) {
    auto inputs = cantFail(reference.makeInputs(DataKind::RandomFloats, seed));
    return std::string(inputs[0].data(), inputs[0].getNumBytes());
  };
  EXPECT_EQ(fill(1), fill(1));
  EXPECT_NE(fill(1), fill(2));
}

TEST(Reference, NamesBadStepsAndInputs) {
  Convolution problem = makeConvolution(F16, 2, 3);
  EXPECT_TRUE(toString(create(problem, {"swish"}).takeError())
                  .starts_with("unknown epilogue step 'swish'"));
  Case test(problem);
  test.inputs[1] = cantFail(HostTensor::allocate({F32, {2}}));
  EXPECT_EQ(toString(test.reference.computeExpected(test.inputs).takeError()),
            "input 1 must be 2x3x3x2xf16, not 2xf32");
}

} // namespace
