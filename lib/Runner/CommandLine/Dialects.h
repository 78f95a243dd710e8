// The kinds of command line. Each parser takes the words after the base word
// and adds to `command`.

#ifndef CONV_LIB_RUNNER_COMMANDLINE_DIALECTS_H
#define CONV_LIB_RUNNER_COMMANDLINE_DIALECTS_H

#include "Flags.h"
#include "conv/Runner/CommandLine/Command.h"

namespace conv {

struct Line {
  /// The element type that the base word selects.
  ElementType type;
  llvm::ArrayRef<std::string> words;
  bool isLogged;
};

llvm::Error parseConvolution(const Line &line, Command &command);
llvm::Error parseFusion(const Line &line, Command &command);
llvm::Error parsePooling(const Line &line, Command &command);
llvm::Error parseShuffle(const Line &line, Command &command);
llvm::Error parseComposableConvolution(const Line &line, Command &command);
llvm::Error parseComposablePooling(const Line &line, Command &command);
/// ckProfiler's grouped convolutions, whose type is one of their arguments.
llvm::Error parseProfilerCommand(Direction direction, const Line &line,
                                 Command &command);

/// Whether `words`, with the base word, fuse only a batch normalisation and an
/// activation.
bool isFusionWithoutConvolution(llvm::ArrayRef<std::string> words);

/// Parses `line`, whose flags are `own` and those that describe a convolution's
/// shapes.
llvm::Expected<Flags> parseConvolutionFlags(llvm::ArrayRef<Flag> own,
                                            const Line &line, Command &command);
/// The valid convolution that those flags describe, or its adjoint if
/// `isTransposed`.
llvm::Expected<Convolution> readConvolution(const Flags &flags,
                                            const Line &line, bool isTransposed,
                                            Command &command);

/// Fails on the first word that is a long flag.
llvm::Error checkPositional(const Line &line);
/// Reads `words` as the integers that `names` lists, separated by spaces.
llvm::Expected<llvm::SmallVector<int64_t, 24>>
parseIntegers(llvm::ArrayRef<std::string> words, llvm::StringRef names);
/// `numbers` holds the filter sizes of all axes, then the input sizes, strides,
/// dilations if `hasDilations`, low paddings and high paddings.
llvm::SmallVector<WindowAxis, 3>
readPositionalAxes(llvm::ArrayRef<int64_t> numbers, bool hasDilations = true);

/// The last `rank` of "d", "h" and "w", with which per-axis flags end.
llvm::ArrayRef<llvm::StringLiteral> getAxisSuffixes(size_t rank);

/// Reads the padding flags of one axis, whose other fields are set. `mode` is
/// the value of --pad_mode; "same" gives ceil(input / stride) outputs.
void readPadding(const Flags &flags, llvm::StringRef suffix,
                 llvm::StringRef mode, WindowAxis &axis);

/// Parses `line`, whose flags are `own` and those that convolutions and pools
/// share. Checks the latter, and applies -V.
llvm::Expected<Flags> parseWindowFlags(llvm::ArrayRef<Flag> own,
                                       const Line &line, Command &command);

} // namespace conv

#endif // CONV_LIB_RUNNER_COMMANDLINE_DIALECTS_H
