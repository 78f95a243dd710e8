// What MIOpenDriver's convolution and pooling lines have in common.

#include "Dialects.h"

using namespace conv;
using llvm::Error;

static constexpr Flag windowFlags[] = {
    {"pad_h", 'p', "0"},
    {"pad_w", 'q', "0"},
    {"pad_mode", 'z', "default", Flag::Text},
    {"verify", 'V', "1"},
    // Our additions: MIOpen pads both ends alike.
    {"pad_d_high", 0, "0"},
    {"pad_h_high", 0, "0"},
    {"pad_w_high", 0, "0"},
    // These have no effect on the result.
    {"pad_val", 'r', "0"},
    {"iter", 'i', "10"},
    {"time", 't', "0"},
    {"wall", 'w', "0"},
    {"gpubuffer_check", '~', "0"},
    // Its letter differs between versions of MIOpen.
    {"use_hip_graph", 'J', "0"},
    {"use_hip_graph", 'Q', "0"},
};

llvm::Expected<Flags> conv::parseWindowFlags(llvm::ArrayRef<Flag> own,
                                             const Line &line,
                                             Command &command) {
  std::vector<Flag> known = own;
  for (const Flag &flag : windowFlags)
    known.push_back(flag);
  llvm::Expected<Flags> flags = Flags::parse(known, line.words);
  if (!flags)
    return flags;
  if (Error error =
          flags->checkChoice("pad_mode", {"default", "same", "valid"}))
    return error;
  if (flags->isGiven("verify"))
    command.verify = flags->getInteger("verify") != 0;
  return flags;
}

llvm::ArrayRef<llvm::StringLiteral> conv::getAxisSuffixes(size_t rank) {
  static constexpr llvm::StringLiteral suffixes[] = {"d", "h", "w"};
  return llvm::ArrayRef(suffixes).take_back(rank);
}

void conv::readPadding(const Flags &flags, llvm::StringRef suffix,
                       llvm::StringRef mode, WindowAxis &axis) {
  axis.padLow = axis.padHigh = 0;
  if (mode == "default") {
    std::string low = ("pad_" + suffix).str(), high = low + "_high";
    axis.padLow = flags.getInteger(low);
    axis.padHigh = flags.getInteger(flags.isGiven(high) ? high : low);
  } else if (mode == "same" && axis.stride > 0) {
    int64_t rest = axis.input % axis.stride;
    int64_t total =
        std::max<int64_t>(axis.taps - (rest ? rest : axis.stride), 0);
    axis.padLow = total / 2;
    axis.padHigh = total - axis.padLow;
  }
}
