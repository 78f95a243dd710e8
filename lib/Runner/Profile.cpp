#include "Profile.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace conv;
using namespace conv::runner;

/// The distinct values of `field` among the sources, in order.
static llvm::SmallVector<llvm::StringRef, 0>
listDistinct(const LaunchInfo &launch, std::string SourceOp::*field) {
  llvm::SetVector<llvm::StringRef> values;
  for (const SourceOp &source : launch.sources)
    values.insert(source.*field);
  return values.takeVector();
}

std::string runner::formatProfile(llvm::ArrayRef<TimedLaunch> launches) {
  double total = 0;
  for (const TimedLaunch &launch : launches)
    total += launch.microseconds;
  auto order = llvm::to_vector(llvm::make_pointer_range(launches));
  std::ranges::stable_sort(order, std::greater(), &TimedLaunch::microseconds);

  std::string text;
  llvm::raw_string_ostream out(text);
  out << llvm::formatv("  profile    {0} launches, {1:f2} us in all\n",
                       launches.size(), total)
      << "   launch         us  fraction  TFLOP/s    GB/s  kernel: ops at "
         "sources\n";
  for (const TimedLaunch *launch : order) {
    double time = launch->microseconds;
    auto formatRate = [&](double amount) -> std::string {
      return amount > 0 ? llvm::formatv("{0:f1}", amount / time).str() : "-";
    };
    std::string row = llvm::formatv(
        "{0,9} {1,10:f2} {2,9:p1} {3,8} {4,7}  {5}", launch - launches.data(),
        time, time / total, formatRate(launch->operationCount / 1e6),
        formatRate(launch->byteCount / 1e3), launch->kernel);
    if (!launch->sources.empty())
      row += llvm::formatv(
          ": {0} at {1}", llvm::join(listDistinct(*launch, &SourceOp::op), "+"),
          llvm::join(listDistinct(*launch, &SourceOp::name), ", "));
    // A name may have any bytes.
    out.write_escaped(row) << "\n";
  }
  return text;
}

void runner::writeLaunch(llvm::json::OStream &out, const LaunchInfo &launch) {
  out.attribute("kernel", llvm::json::fixUTF8(launch.kernel));
  out.attribute("prepare", launch.isPreparation);
  for (auto [key, field] :
       {std::pair{"sources", &SourceOp::name}, {"ops", &SourceOp::op}})
    out.attributeArray(key, [&] {
      for (llvm::StringRef value : listDistinct(launch, field))
        out.value(llvm::json::fixUTF8(value));
    });
  out.attribute("flops", launch.operationCount);
  out.attribute("bytes", launch.byteCount);
}

std::string runner::formatLaunches(llvm::ArrayRef<LaunchInfo> launches) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  llvm::json::OStream out(stream);
  out.array([&] {
    for (const LaunchInfo &launch : launches)
      out.object([&] { writeLaunch(out, launch); });
  });
  return text + "\n";
}
