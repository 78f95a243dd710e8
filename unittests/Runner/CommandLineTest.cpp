#include "conv/Runner/CommandLine/Command.h"
#include "conv/Runner/CommandLine/ProblemList.h"
#include "conv/Support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "gtest/gtest.h"

#include <random>

using namespace conv;
using llvm::StringRef;

static llvm::Expected<Command> tryParse(StringRef line) {
  ProblemList list = readProblemList(line);
  if (list.commands.size() != 1)
    return llvm::createStringError("not one command");
  return parseCommand(list.commands[0].words, list.commands[0].isLogged);
}

static Command parse(StringRef line) {
  llvm::Expected<Command> command = tryParse(line);
  if (!command)
    llvm::reportFatalUsageError(command.takeError());
  return *command;
}

template <typename T>
static T parseAs(StringRef line, size_t part = 0) {
  return std::get<T>(parse(line).parts.at(part).problem);
}

static std::string describe(const WindowAxis &axis) {
  return llvm::formatv("in {0} taps {1} stride {2} dilation {3} pads {4} {5}",
                       axis.input, axis.taps, axis.stride, axis.dilation,
                       axis.padLow, axis.padHigh);
}

TEST(ConvolutionLine, HasMiopensDefaults) {
  Command command = parse("conv");
  ASSERT_EQ(command.parts.size(), 3U);
  EXPECT_EQ(command.parts[2].direction, Direction::BackwardWeights);
  auto problem = std::get<Convolution>(command.parts[0].problem);
  EXPECT_EQ(problem.getInput().str(), "100x3x32x32xf32");
  EXPECT_EQ(problem.getFilter().str(), "32x3x3x3xf32");
  EXPECT_EQ(problem.getOutput().str(), "100x32x30x30xf32");
}

TEST(ConvolutionLine, ReadsEveryAxis) {
  auto problem =
      parseAs<Convolution>("convbfp16 -_ 3 -! 20 -H 21 -W 22 -@ 2 -y 3 -x 4 -# "
                           "5 -u 6 -v 7 -^ 3 -l 2 "
                           "-j 1 -$ 8 -p 9 -q 10 --pad_w_high 11 -F 1 # -n 5");
  EXPECT_EQ(describe(problem.axes[0]),
            "in 20 taps 2 stride 5 dilation 3 pads 8 8");
  EXPECT_EQ(describe(problem.axes[1]),
            "in 21 taps 3 stride 6 dilation 2 pads 9 9");
  EXPECT_EQ(describe(problem.axes[2]),
            "in 22 taps 4 stride 7 dilation 1 pads 10 11");
  EXPECT_EQ(problem.batch, 100);
  EXPECT_EQ(problem.operandType, ElementType::BF16);
}

TEST(ConvolutionLine, AppliesPadModesAsMiopenDoes) {
  auto same =
      parseAs<Convolution>("conv -H 9 -W 8 -y 5 -x 5 -u 2 -v 2 -p 7 -z same");
  EXPECT_EQ(same.axes[0].padHigh, 2);
  EXPECT_EQ(same.axes[1].padHigh, 1);
  EXPECT_EQ(parseAs<Convolution>("conv -p 7 -z valid").axes[0].padLow, 0);
  EXPECT_EQ(parseAs<Convolution>("conv -p 7 -j 2 -z valid").axes[0].padLow, 7);
}

TEST(ConvolutionLine, Int8IsForwardIntoI32) {
  EXPECT_EQ(parse("convint8").parts.size(), 1U);
  EXPECT_EQ(parseAs<Convolution>("convint8").resultType, ElementType::I32);
}

TEST(ConvolutionLine, TransposedIsTheAdjoint) {
  Command command = parse("conv -n 1 -c 6 -k 4 -g 2 -H 8 -W 5 -p 1 -u 2 -Y 1 "
                          "-m trans -I NHWC");
  auto forward = std::get<Convolution>(command.parts[0].problem);
  EXPECT_EQ(forward.direction, Direction::BackwardData);
  EXPECT_EQ(forward.getOperand(0).str(), "1x8x5x6xf32");
  EXPECT_EQ(forward.getOperand(1).str(), "6x2x3x3xf32");
  EXPECT_EQ(forward.getResult().str(), "1x4x16x7xf32");
  EXPECT_EQ(std::get<Convolution>(command.parts[1].problem).direction,
            Direction::Forward);
  EXPECT_TRUE(command.parts[2].swapsOperands);

  auto wide = parseAs<Convolution>("conv -H 8 -l 3 -p 2 -Y 2 -m trans");
  EXPECT_EQ(wide.axes[0].input, 12);
  EXPECT_EQ(wide.axes[0].getOutput(), 8);
}

TEST(ConvolutionLine, LoggedTransposedChannelsArePerGroup) {
  Command command =
      parse("MIOpen(HIP): Command [LogCmdConvolution] "
            "./bin/MIOpenDriver conv -c 6 -k 4 -g 2 -m trans -F 1");
  EXPECT_EQ(std::get<Convolution>(command.parts[0].problem).inputChannels, 8);
  EXPECT_EQ(command.assumptions.size(), 2U);
}

TEST(ConvolutionLine, ReadsRocmlirLayouts) {
  auto grouped =
      parseAs<Convolution>("conv -c 8 -k 8 -g 2 -I N01GC -f GN01C -O NGC01");
  EXPECT_EQ(grouped.inputLayout, "NHWC");
  EXPECT_EQ(grouped.filterLayout, "NHWC");
  EXPECT_EQ(grouped.outputLayout, "NCHW");
  auto depthwise =
      parseAs<Convolution>("conv -c 8 -k 8 -g 8 -I NG01C -f N01GC");
  EXPECT_EQ(depthwise.inputLayout, "NCHW");
  EXPECT_EQ(depthwise.filterLayout, "HWNC");
  EXPECT_EQ(parseAs<Convolution>("conv -I G0NC1").inputLayout, "HNCW");
}

TEST(ConvolutionLine, MixesInOurFlags) {
  Command command =
      parse("conv --epilogue relu -F 1 --math=tf32 -b 1 --verbose "
            "--backend=iree --config a=1,b=2 -s 1 -V 0");
  EXPECT_EQ(llvm::join(command.epilogue, ","), "bias,relu");
  EXPECT_TRUE(std::get<Convolution>(command.parts[0].problem).allowTf32);
  EXPECT_EQ(command.config, "a=1,b=2");
  EXPECT_TRUE(command.tune);
  EXPECT_EQ(command.verify, false);
}

TEST(PoolLine, StridesAreTheReverseOfAConvolutions) {
  auto problem =
      parseAs<Pooling>("poolfp16 --input 2x3x9x8,NHWC -v 2 -u 3 -y 4 "
                       "-q 1 -m avg_in");
  EXPECT_EQ(describe(problem.axes[0]),
            "in 9 taps 4 stride 2 dilation 1 pads 0 0");
  EXPECT_EQ(describe(problem.axes[1]),
            "in 8 taps 3 stride 3 dilation 1 pads 1 1");
  EXPECT_EQ(problem.mode, PoolMode::AverageWithPadding);
  EXPECT_EQ(problem.getOutput().str(), "2x3x3x3xf16");
}

TEST(PoolLine, SamePaddingGivesTheInputOverTheStrideRoundedUp) {
  for (int input = 1; input < 12; ++input)
    for (int window = 1; window < 6; ++window)
      for (int stride = 1; stride < 5; ++stride) {
        std::string line = llvm::formatv(
            "pool -W 1x1x{0}x9 -y {1} -v {2} -z same", input, window, stride);
        WindowAxis axis = parseAs<Pooling>(line).axes[0];
        int outputCount = (input + stride - 1) / stride;
        int overhang = std::max((outputCount - 1) * stride + window - input, 0);
        EXPECT_EQ(axis.getOutput(), outputCount) << line;
        EXPECT_EQ(axis.padLow, overhang / 2) << line;
      }
}

TEST(PoolLine, LoggedDirectionZeroIsOnlyTheGradient) {
  Command command = parse("MIOpen(HIP): Command [Pooling_logging_cmd] "
                          "./bin/MIOpenDriver pool -W 2x3x4x5 -F 0");
  ASSERT_EQ(command.parts.size(), 1U);
  EXPECT_EQ(command.parts[0].direction, Direction::BackwardData);
  EXPECT_EQ(parse("pool -W 2x3x4x5 -F 0").parts.size(), 2U);
}

TEST(Command, AcceptsDriverFlagsThatDoNotAffectTheResult) {
  auto problem = parseAs<Convolution>(
      "MIOpenDriver: conv -g 0 --use_hip_graph 1 -J 1 -Q 1 -~ 2 -n 5");
  EXPECT_EQ(problem.groups, 1);
  EXPECT_EQ(problem.batch, 5);
  EXPECT_EQ(parseAs<Pooling>("pool --mt 1 -U 1 -y 2").axes[0].taps, 2);
}

TEST(FusionLine, ModesBecomeEpilogues) {
  for (auto [line, expected] :
       {std::pair{"CBAInfer -F 4", "bias,relu"},
        {"CBAInfer -J 5 -m 7 -A 2.5", "clamp:0:2.5"},
        {"CBAInfer -F 5 -m 0", ""},
        {"CBAInfer -F 6 --epilogue gelu", "bias,gelu"},
        {"CBAInfer -M 1", "bias,scale,bias,relu"},
        {"CBAInfer -F 1 -M 1", "scale,bias,relu"},
        {"MIOpen: Command [LogCmdFusion] MIOpenDriver CBAInfer -F 3",
         "scale,bias"}}) {
    Command command = parse(line);
    EXPECT_EQ(llvm::join(command.epilogue, ","), expected) << line;
    EXPECT_EQ(command.parts.size(), 1U) << line;
  }
  auto problem =
      parseAs<Convolution>("CBAInferbfp16 -F 4 -k 5 -u 2 --in_layout NHWC");
  EXPECT_EQ(problem.getInput().str(), "32x32x32x3xbf16");
  EXPECT_EQ(problem.getResult().str(), "32x5x15x30xbf16");
}

TEST(CkProfiler, ReadsEachDirectionAndVersion) {
  std::string sizes = " 1 1 0 1 2 2 3 5 4 1 2 11 12 2 3 1 4 0 1 2 3";
  for (auto [prefix, suffix, result] :
       {std::tuple{"grouped_conv_fwd 1 1", "", "3x7x4x10xf16"},
        {"grouped_conv_fwd 2 3 0", "", "3x10x7x4xbf16"},
        {"grouped_conv_bwd_data 0 1", "", "3x11x12x8xf32"},
        {"grouped_conv_bwd_data 1 2", " 4", "3x8x11x12xf16"},
        {"grouped_conv_bwd_weight 2 2", " -1", "10x1x2x4xf32"},
        {"grouped_conv_bwd_weight 5 4", " all", "10x4x1x2xbf16"}}) {
    auto problem =
        parseAs<Convolution>("./bin/ckProfiler " + (prefix + sizes) + suffix);
    EXPECT_EQ(problem.getResult().str(), result) << prefix;
    EXPECT_EQ(describe(problem.axes[1]),
              "in 12 taps 2 stride 3 dilation 4 pads 1 3");
    EXPECT_EQ(problem.groups, 2);
  }
}

TEST(PoolLine, FindsTheLayoutFromStrides) {
  EXPECT_EQ(parseAs<Pooling>("pool -W 2x3x4x5,60x1x15x3").inputLayout, "NHWC");
  EXPECT_EQ(parseAs<Pooling>("pool -W 2x3x4x5,1x40x10x2").inputLayout, "CHWN");
  EXPECT_EQ(parseAs<Pooling>("pool -W 2x3x4x5 -O 2x3x2x3,NHWC").outputLayout,
            "NHWC");
}

TEST(PoolLine, ReadsTheOldSyntax) {
  StringRef line = "pool -n 2 -c 5 -D 6 -H 7 -W 8 -d 3";
  EXPECT_EQ(parseAs<Pooling>(line).getInput().str(), "2x5x6x7x8xf32");
  EXPECT_EQ(parseAs<Pooling>(line, 1).direction, Direction::BackwardData);
}

TEST(ShuffleLine, SizesAreChannelsFirst) {
  auto problem =
      parseAs<Shuffle>("shufflefp16 --input 2x3x4x5,NHWC --out_layout NCHW");
  EXPECT_EQ(problem.input.str(), "2x4x5x3xf16");
  EXPECT_EQ(problem.getResult().str(), "2x3x4x5xf16");
}

TEST(ComposableKernel, DefaultProblemHasThePublishedSize) {
  auto problem = parseAs<Convolution>("conv3d_fwd_xdl 1 1 5");
  EXPECT_EQ(problem.getOperations(), 495'338'913'792.0);
  EXPECT_EQ(problem.getInput().getNumBytes() +
                problem.getFilter().getNumBytes() +
                problem.getOutput().getNumBytes(),
            647'956'992);
}

TEST(ComposableKernel, ReadsPositions) {
  auto problem = parseAs<Convolution>(
      "conv3d_fwd_xdl 0 1 5 2 16 8 1 2 3 21 22 23 4 5 6 3 2 1 7 8 9 10 11 12");
  EXPECT_EQ(problem.getFilter().str(), "16x1x2x3x8xf16");
  EXPECT_EQ(describe(problem.axes[1]),
            "in 22 taps 2 stride 5 dilation 2 pads 8 11");
  EXPECT_EQ(
      describe(parseAs<Pooling>("pool2d_fwd 1 1 5 2 8 4 5 14 15 6 7 0 1 2 3")
                   .axes[1]),
      "in 15 taps 5 stride 7 dilation 1 pads 1 3");
  EXPECT_EQ(parseAs<Pooling>("pool2d_fwd 1 1 1 2 8 4 5 14 15 6 7 1 2 0 1 2 3")
                .axes[1]
                .dilation,
            2);
}

TEST(Command, ErrorsNameTheCause) {
  for (auto [line, cause] :
       {std::pair{"conv -n 2x", "-n (--batchsize) needs a whole number"},
        {"conv -n 99999999999", "below 2^31"},
        {"conv -n", "-n needs a value"},
        {"conv -n 2 3", "expected a flag, not '3'"},
        {"conv --colour 3", "unknown flag '--colour'"},
        {"conv -Z 1", "--tensor_vect) is not supported"},
        {"conv -b 1", "gradient of a bias"},
        {"conv -F 8", "-F must be"},
        {"conv -g 2", "cannot be split into 2 groups"},
        {"conv -u 0 -z same", "stride along H"},
        {"conv -I NHW", "permutation of NCHW"},
        {"conv -c 8 -k 8 -g 2 -I GN01C", "G must come just before C"},
        {"conv -m trans -Y 1", "from 0 to 0"},
        {"conv --math fast", "one of exact, tf32"},
        {"convfp8 -n 1", "8-bit float"},
        {"cnov -n 1", "unknown command 'cnov'"},
        {"pool -W 2x3x4x5,61x20x5x1", "not those of a dense"},
        {"pool -W 2x3x4x5 -O 2x3x4x5", "must be 2x3x2x3,NCHW"},
        {"shuffle --input 2x3x4x5", "needs --input and --out_layout"},
        {"conv --pad_mod same", "did you mean '--pad_mode'?"},
        {"pool2d_fwd --epilouge relu", "did you mean '--epilogue'?"},
        {"CBAInfer -F 4 -m 2", "must be 0 (none), 3 (ReLU) or 7"},
        {"CBAInfer -F 1", "must be spatial (-M 1)"},
        {"grouped_conv_fwd 1 1", "expected 11 or 12 numbers"},
        {"grouped_conv_fwd 3 1 1 1 0 1 1 1 1 1 1 1 9 1 1 0 0", "data type 3"},
        {"grouped_conv_fwd 1 0 1 1 0 1 1 2 1 1 1 1 9 1 1 0 0",
         "only for G = 1"},
        {"grouped_conv_fwd 1 1 1 1 0 1 2 1 1 1 1 1 9 1 1 0 0", "rank is 2"},
        {"conv3d_fwd_xdl 1 1 5 4", "expected 3 or 24 numbers"}}) {
    std::string message = toString(tryParse(line).takeError());
    EXPECT_TRUE(StringRef(message).contains(cause)) << line << ": " << message;
  }
}

TEST(ProblemList, ReadsFilesAsEditorsSaveThem) {
  ProblemList list = readProblemList(
      llvm::cantFail(decodeText("\xEF\xBB\xBF# the name\r\nconv\t-n 2 "
                                "\\\r\n  '-#' 3\r\n\r\n# far\n\npool")));
  ASSERT_EQ(list.commands.size(), 2U);
  EXPECT_EQ(list.commands[0].name, "the name");
  EXPECT_EQ(llvm::join(list.commands[0].words, "|"), "conv|-n|2|-#|3");
  EXPECT_EQ(list.commands[1].name, "");
  EXPECT_EQ(list.commands[1].line, 7);
}

TEST(ProblemList, CountsALogsRepeatsAndOtherOperations) {
  ProblemList list = readProblemList(R"(epoch 1: it's converging
MIOpen(HIP): Command [LogCmdConvolution] ./bin/MIOpenDriver conv -n 2 -F 1
conv layers: 53
MIOpen(HIP): Command [LogCmdBNorm] ./bin/MIOpenDriver bnorm -n 2
MIOpen(HIP): Info [FindSolutionImpl] ConvAsm1x1U
77 MIOpen(HIP)   3.454: Command [LogCmdConvolution] ./bin/MIOpenDriver conv -n 2 -F 1
miopenConvolutionBackwardData: ./bin/MIOpenDriver conv -n 3
)");
  ASSERT_EQ(list.commands.size(), 2U);
  EXPECT_EQ(list.commands[0].count, 2);
  EXPECT_EQ(list.skipped, 1);
  EXPECT_EQ(llvm::join(list.commands[1].words, " "), "conv -F 2 -n 3");
}

TEST(ProblemList, KeepsALogsUnsupportedConvolutionsSoThatTheyAreRejected) {
  ProblemList list = readProblemList(R"(MIOpen(HIP): Info [Handle] stream: 0
MIOpen(HIP): Command [LogCmdFusion] ./bin/MIOpenDriver CAInfer -n 2
MIOpen(HIP): Command [LogCmdFusion] ./bin/MIOpenDriver CBAInfer -F 2 -n 2 -m 1
MIOpen(HIP): Command [Pooling_logging_cmd] ./bin/MIOpenDriver ??? -M 0
ckProfiler gemm 1 1 1
ckProfiler grouped_conv_fwd_bias_clamp 1 1 1
Running MIOpenDriver convolution tests
)");
  EXPECT_EQ(list.skipped, 2);
  ASSERT_EQ(list.commands.size(), 3U);
  for (const ListedCommand &command : list.commands)
    EXPECT_TRUE(StringRef(toString(parseCommand(command.words).takeError()))
                    .contains(command.words.front()));
}

TEST(ProblemList, FindsLoggedCommandsAfterAProgressBar) {
  std::string logged =
      "MIOpen(HIP): Command [LogCmdConvolution] MIOpenDriver conv -F 1\n";
  ProblemList list = readProblemList("\r 10%|#  | 9it/s]" + logged +
                                     "step #3, it's " + logged + "# " + logged);
  ASSERT_EQ(list.commands.size(), 1U);
  EXPECT_TRUE(list.commands[0].isLogged);
  EXPECT_EQ(list.commands[0].count, 2);
}

TEST(Command, MangledLinesAreRejectedOrValid) {
  const char *bases[] = {"conv", "convint8", "pool", "shuffle", "pool2d_fwd"};
  const char *flags[] = {"-n", "-c", "-H", "-W", "-y",      "-u",
                         "-l", "-p", "-Y", "-g", "-m",      "-z",
                         "-I", "-O", "-_", "-F", "--input", "-"};
  const char *values[] = {
      "0",    "1",    "2",     "3", "-1",    "2147483647",      "trans",
      "same", "NHWC", "GN01C", "G", "1x2x3", "2x3x4x5,0x0x0x0", "x",
      ""};
  std::mt19937 random(1);
  auto pick = [&](const auto &list) {
    return list[random() % std::size(list)];
  };
  int accepted = 0;
  for (int iteration = 0; iteration < 20'000; ++iteration) {
    std::vector<std::string> words = {pick(bases)};
    for (int pairs = random() % 5; pairs > 0; --pairs)
      words.insert(words.end(), {pick(flags), pick(values)});
    auto command = llvm::expectedToOptional(parseCommand(words, iteration % 2));
    if (!command)
      continue;
    ++accepted;
    ASSERT_FALSE(command->parts.empty());
    if (auto *problem = std::get_if<Convolution>(&command->parts[0].problem)) {
      ASSERT_GT(problem->getResult().getNumElements(), 0)
          << llvm::join(words, " ");
    }
  }
  EXPECT_GT(accepted, 1000);
}
