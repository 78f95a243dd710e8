#include "Flags.h"

#include "conv/Runner/CommandLine/UnknownFlagError.h"
#include "conv/Support/Error.h"

#include "llvm/ADT/StringExtras.h"

using namespace conv;
using llvm::Error;
using llvm::StringRef;
using llvm::Twine;

llvm::Expected<int64_t> conv::parseInteger(StringRef text, const Twine &name) {
  int32_t value = 0;
  if (text.getAsInteger(10, value))
    return makeError("{0} needs a whole number below 2^31, not '{1}'",
                     name.str(), text);
  return value;
}

Error conv::suggestFlags(Error error, llvm::ArrayRef<Flag> known) {
  std::vector<std::string> spellings;
  for (const Flag &flag : known)
    spellings.push_back("--" + flag.name.str());
  return UnknownFlagError::addKnownFlags(std::move(error), spellings);
}

static const Flag *findFlag(llvm::ArrayRef<Flag> known, StringRef spelling) {
  const Flag *flag = llvm::find_if(known, [&](const Flag &flag) {
    if (spelling.starts_with("--"))
      return spelling.drop_front(2) == flag.name;
    return flag.letter && spelling.size() == 2 && spelling[1] == flag.letter;
  });
  return flag == known.end() ? nullptr : flag;
}

static Error checkValue(const Flag &flag, StringRef value) {
  std::string name = ("--" + flag.name).str();
  if (flag.letter)
    name = llvm::formatv("-{0} ({1})", flag.letter, name);
  if (flag.kind == Flag::Unsupported && value != flag.defaultValue)
    return makeError("{0} is not supported, and ignoring its value '{1}' would "
                     "change the result",
                     name, value);
  if (flag.kind == Flag::Integer)
    return parseInteger(value, name).takeError();
  return Error::success();
}

llvm::Expected<Flags> Flags::parse(llvm::ArrayRef<Flag> known,
                                   llvm::ArrayRef<std::string> words) {
  Flags flags;
  for (const Flag &flag : known)
    flags.values.try_emplace(flag.name, Value{flag.defaultValue});
  while (!words.empty()) {
    StringRef word = words.consume_front();
    if (!word.starts_with("-"))
      return makeError("expected a flag, not '{0}'", word);
    auto [spelling, value] = word.split('=');
    const Flag *flag = findFlag(known, spelling);
    if (!flag)
      return suggestFlags(llvm::make_error<UnknownFlagError>(word), known);
    if (spelling == word) {
      if (words.empty())
        return makeError("{0} needs a value", word);
      value = words.consume_front();
    }
    if (Error error = checkValue(*flag, value))
      return error;
    flags.values[flag->name] = {value, /*isGiven=*/true};
  }
  return flags;
}

bool Flags::isGiven(const Twine &name) const {
  return values.lookup(name.str()).isGiven;
}

StringRef Flags::getText(const Twine &name) const {
  return values.at(name.str()).text;
}

int64_t Flags::getInteger(const Twine &name) const {
  return llvm::cantFail(parseInteger(getText(name), name));
}

Error Flags::checkChoice(StringRef name,
                         llvm::ArrayRef<StringRef> choices) const {
  if (llvm::is_contained(choices, getText(name)))
    return Error::success();
  return makeError("--{0} must be one of {1}, not '{2}'", name,
                   llvm::join(choices, ", "), getText(name));
}
