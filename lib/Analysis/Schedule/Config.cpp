// Prints and parses configs.

#include "conv/Analysis/Schedule/Config.h"

#include "conv/Support/Error.h"

#include "llvm/ADT/StringExtras.h"

using namespace conv;
using namespace llvm;

/// Keeps every product of a config's numbers far from overflow.
constexpr int64_t maxNumber = 4096;

using Words = std::initializer_list<StringRef>;

/// Calls `visit` with each key's name and field, and then its range or the
/// spellings of its values.
static void forEachKey(auto visit) {
  visit("kernel", &Config::kernel, Words{"matrix", "direct", "transpose"});
  visit("box", &Config::tileShape);
  visit("lanes", &Config::lanes, 1, 32);
  visit("mma", &Config::mma);
  visit("m", &Config::m);
  visit("n", &Config::n);
  visit("k", &Config::k);
  visit("waves", &Config::waves);
  visit("swap", &Config::swap, 0, 1);
  visit("patch", &Config::haloAxes, 0, 3);
  visit("align", &Config::align, 1, 16);
  visit("pipeline", &Config::pipeline,
        Words{"auto", "multistage", "warp_specialized"});
  visit("stages", &Config::stages, 1, 16);
  visit("rounds", &Config::subtileCount, 1, 16);
  visit("compact", &Config::compact, 0, 2);
  visit("teams", &Config::consumerGroups, 1, 2);
  visit("producers", &Config::producers, 1, 2);
  visit("resident", &Config::resident, 0, 1);
  visit("cluster", &Config::cluster, Words{"none", "a", "b"});
  visit("prefetch", &Config::prefetch, 0, 16);
  visit("skip", &Config::skip, 0, 1);
  visit("sweep", &Config::sweep, Words{"channels", "taps"});
  visit("copy", &Config::copy, Words{"registers", "async", "bulk"});
  visit("detach", &Config::detach, Words{"none", "a", "b", "ab"});
  visit("merge", &Config::merge, 0, 3);
  visit("pack", &Config::pack,
        Words{"none", "a", "b", "ab", "c", "ac", "bc", "abc"});
  visit("split", &Config::split, 1, maxNumber);
}

static std::string printValue(const std::string &name) { return name; }
static std::string printValue(int64_t value, int64_t, int64_t) {
  return itostr(value);
}
static std::string printValue(const Ints &extents) {
  return join(map_range(extents, itostr), "x");
}
static std::string printValue(auto value, Words words) {
  return words.begin()[size_t(value)].str();
}

// Each of these returns what it expected, if `text` is not that.
static std::string parseValue(StringRef text, std::string &name) {
  name = text;
  return "";
}

static std::string parseValue(StringRef text, int64_t &value, int64_t min,
                              int64_t max) {
  if (text.getAsInteger(10, value) || value < min || value > max)
    return formatv("a number from {0} to {1}", min, max);
  return "";
}

static std::string parseValue(StringRef text, Ints &extents) {
  extents.clear();
  double product = 1;
  SmallVector<StringRef> parts;
  text.split(parts, 'x');
  for (StringRef part : parts)
    if (int64_t &value = extents.emplace_back();
        part.getAsInteger(10, value) || value < 1 ||
        (product *= value) > maxNumber * maxNumber)
      return "positive extents such as 8x16";
  return "";
}

template <typename T>
static std::string parseValue(StringRef text, T &value, Words words) {
  if (!is_contained(words, text))
    return "one of " + join(words, ", ");
  value = static_cast<T>(find(words, text) - words.begin());
  return "";
}

std::string Config::str() const {
  const Config defaults;
  SmallVector<std::string> entries;
  forEachKey([&](StringRef name, auto field, auto... values) {
    if (this->*field != defaults.*field)
      entries.push_back(name.str() + "=" + printValue(this->*field, values...));
  });
  return join(entries, ",");
}

Error Config::set(StringRef text) {
  SmallVector<StringRef> entries;
  text.split(entries, ',', -1, /*KeepEmpty=*/false);
  for (StringRef entry : entries) {
    auto [key, value] = entry.split('=');
    SmallVector<StringRef, 32> names;
    std::optional<std::string> expected;
    forEachKey(
        [&, trimmed = key.trim()](StringRef name, auto field, auto... values) {
          if (names.emplace_back(name) == trimmed)
            expected = parseValue(value.trim(), this->*field, values...);
        });
    if (!expected)
      return makeError("unknown config key '{0}'; the keys are {1}", key,
                       join(names, ", "));
    if (!expected->empty())
      return makeError("config key '{0}' takes {1}, not '{2}'", key, *expected,
                       value);
  }
  return Error::success();
}
