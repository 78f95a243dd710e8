#include "Check.h"

#include "conv/Reference/Reference.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/Support/FormatVariadic.h"

#include <cstring>
#include <map>
#include <mutex>

using namespace conv;
using namespace conv::reference;

constexpr size_t maxMismatches = 8;

/// Where consecutive elements of `sample` are in the whole tensor.
static void findPositions(const Sample &sample, llvm::ArrayRef<int64_t> strides,
                          int64_t first,
                          llvm::MutableArrayRef<int64_t> positions) {
  sample.translate(first, positions, [&](size_t axis, int64_t index) {
    return index * strides[axis];
  });
}

static int64_t countUnbounded(const Field &field) {
  if (field.isExact())
    return 0;
  auto estimates =
      llvm::map_range(llvm::seq(field.getSample().getCount()),
                      [&](int64_t offset) { return field.get(offset); });
  double meanSquare = 0;
  for (Estimate estimate : estimates)
    if (std::isfinite(estimate.value))
      meanSquare += estimate.value * estimate.value;
  meanSquare /= field.getSample().getCount();
  double limit = std::sqrt(meanSquare) + roundingSlack * negligible;
  return llvm::count_if(estimates, [&](Estimate estimate) {
    return !(estimate.radius <= limit);
  });
}

llvm::Expected<std::shared_ptr<const ExpectedOutput>>
ExpectedOutput::create(const TensorSpec &spec, const Sample &sample,
                       const Field &field) {
  TensorSpec boundsSpec{spec.type, {sample.getCount()}};
  llvm::Expected<HostTensor> low = HostTensor::allocate(boundsSpec);
  if (!low)
    return low.takeError();
  llvm::Expected<HostTensor> high = HostTensor::allocate(boundsSpec);
  if (!high)
    return high.takeError();
  Index strides = spec.getStrides();
  forEachRun(sample.getCount(), [&](int64_t first, int64_t length) {
    int64_t offsets[runLength];
    double lows[runLength], highs[runLength];
    // An argument that is returned is there in full.
    if (field.isArgument())
      findPositions(sample, strides, first, {offsets, offsets + length});
    for (int64_t element = 0; element < length; ++element) {
      Estimate estimate =
          field.get(field.isArgument() ? offsets[element] : first + element);
      lows[element] = estimate.getLow();
      highs[element] = estimate.getHigh();
      if (estimate.isUnknown()) {
        lows[element] = isFloat(spec.type) ? NAN : -infinity;
        highs[element] = infinity;
      }
    }
    storeRun(*low, first, {lows, lows + length});
    storeRun(*high, first, {highs, highs + length});
  });
  return std::make_shared<const ExpectedOutput>(ExpectedOutput{
      spec, sample, std::move(*low), std::move(*high), countUnbounded(field)});
}

static bool isAllowed(double actual, double low, double high) {
  return std::isnan(actual) ? std::isnan(low)
                            : !(actual < low) && actual <= high;
}

CONV_VECTORISED static bool areAllowed(const double *actual, const double *low,
                                       const double *high, int64_t length) {
  int64_t allowed = 0;
  for (int64_t element = 0; element < length; ++element)
    allowed += isAllowed(actual[element], low[element], high[element]);
  return allowed == length;
}

template <typename Word>
[[gnu::always_inline]] static inline bool
containsWord(const char *data, int64_t bytes, uint8_t byte) {
  Word poison, found = 0;
  std::memset(&poison, byte, sizeof(poison));
  for (int64_t word = 0; word < bytes / int64_t{sizeof(Word)}; ++word)
    found |= reinterpret_cast<const Word *>(data)[word] == poison;
  return found;
}

/// How many neighbouring bytes must all be poison to show that they were never
/// written. A lone i8 may have any value.
static int64_t getPoisonWidth(ElementType type) {
  return type == ElementType::I8 ? 8 : getByteWidth(type);
}

CONV_VECTORISED static bool containsPoison(ElementType type, const char *data,
                                           int64_t bytes) {
  uint8_t byte = getPoisonByte(type);
  if (getPoisonWidth(type) == 2)
    return containsWord<uint16_t>(data, bytes, byte);
  if (getPoisonWidth(type) == 4)
    return containsWord<uint32_t>(data, bytes, byte);
  return containsWord<uint64_t>(data, bytes, byte);
}

namespace {
/// Checks one result, on all cores.
class OutputChecker {
public:
  OutputChecker(const ExpectedOutput &expected, const HostTensor &actual)
      : expected(expected), actual(actual), whole(expected.spec),
        strides(expected.spec.getStrides()) {}

  void check(int64_t output, CheckReport &report);

private:
  /// Wrong elements by their position.
  using Mismatches = std::vector<std::pair<int64_t, Mismatch>>;

  void compareRun(int64_t first, int64_t length);
  void scanRun(int64_t first, int64_t length);
  bool isInSample(int64_t position) const;
  void record(const Mismatches &mismatches);

  const ExpectedOutput &expected;
  const HostTensor &actual;
  Sample whole;
  Index strides;
  std::mutex mutex;
  int64_t wrong = 0;
  std::map<int64_t, Mismatch> earliest;
};
} // namespace

void OutputChecker::record(const Mismatches &mismatches) {
  std::lock_guard lock(mutex);
  wrong += mismatches.size();
  for (const auto &entry : llvm::ArrayRef(mismatches).take_front(maxMismatches))
    earliest.insert(entry);
  while (earliest.size() > maxMismatches)
    earliest.erase(std::prev(earliest.end()));
}

void OutputChecker::compareRun(int64_t first, int64_t length) {
  int64_t positions[runLength];
  double values[runLength], low[runLength], high[runLength];
  bool isWhole = expected.sample.isWhole();
  if (isWhole) {
    loadRun(actual, first, {values, values + length});
  } else {
    findPositions(expected.sample, strides, first,
                  {positions, positions + length});
    Field(actual).gather({positions, positions + length}, values, nullptr);
  }
  loadRun(expected.low, first, {low, low + length});
  loadRun(expected.high, first, {high, high + length});
  if (areAllowed(values, low, high, length))
    return;
  Mismatches mismatches;
  for (int64_t element = 0; element < length; ++element) {
    double least = low[element], most = high[element];
    if (!isAllowed(values[element], least, most))
      mismatches.push_back(
          {isWhole ? first + element : positions[element],
           {.actual = values[element],
            .expected = (least + most) / 2,
            .tolerance = isSame(least, most) ? 0 : (most - least) / 2}});
  }
  record(mismatches);
}

bool OutputChecker::isInSample(int64_t position) const {
  return llvm::all_of(
      llvm::zip(expected.sample.getAxes(), whole.getIndex(position)),
      [](auto pair) { return std::get<0>(pair).contains(std::get<1>(pair)); });
}

void OutputChecker::scanRun(int64_t first, int64_t length) {
  ElementType type = expected.spec.type;
  int64_t width = getByteWidth(type), step = getPoisonWidth(type) / width;
  if (!containsPoison(type, actual.data() + first * width, length * width))
    return;
  Mismatches mismatches;
  for (int64_t position = first; position + step <= first + length;
       position += step)
    if (containsPoison(type, actual.data() + position * width, step * width) &&
        !isInSample(position))
      mismatches.push_back(
          {position, {.actual = actual.get(position), .isPoison = true}});
  record(mismatches);
}

void OutputChecker::check(int64_t output, CheckReport &report) {
  forEachRun(expected.sample.getCount(),
             [&](int64_t first, int64_t length) { compareRun(first, length); });
  if (!expected.sample.isWhole())
    forEachRun(whole.getCount(),
               [&](int64_t first, int64_t length) { scanRun(first, length); });
  report.checked += expected.sample.getCount();
  report.wrong += wrong;
  report.unbounded += expected.unbounded;
  for (auto &[position, mismatch] : earliest) {
    mismatch.output = output;
    mismatch.index = whole.getIndex(position);
    if (report.mismatches.size() < maxMismatches)
      report.mismatches.push_back(mismatch);
  }
}

CheckReport Expectation::check(llvm::ArrayRef<HostTensor> actual) const {
  CheckReport report{.sampled = isSampled()};
  for (auto [number, expected] : llvm::enumerate(outputs)) {
    if (number < actual.size() && actual[number].getSpec() == expected->spec)
      OutputChecker(*expected, actual[number]).check(number, report);
    else
      report.wrong += expected->spec.getNumElements();
  }
  return report;
}

bool Expectation::isSampled() const {
  return llvm::any_of(
      outputs, [](const auto &output) { return !output->sample.isWhole(); });
}

std::string CheckReport::describe() const {
  std::string text;
  llvm::raw_string_ostream out(text);
  if (passed())
    out << "all " << checked << (sampled ? " sampled" : "")
        << " elements are right";
  else
    out << wrong << " wrong, with " << checked << (sampled ? " sampled" : "")
        << " elements checked";
  if (unbounded > 0)
    out << ", but " << unbounded << " have no useful bound";
  for (const Mismatch &mismatch : mismatches) {
    out << "\n  result " << mismatch.output << " at "
        << formatIndex(mismatch.index);
    if (mismatch.isPoison) {
      out << " was never written";
      continue;
    }
    out << " is " << formatValue(mismatch.actual) << ", expected "
        << formatValue(mismatch.expected);
    if (mismatch.tolerance > 0)
      out << " +/- " << formatValue(mismatch.tolerance);
  }
  return text;
}
