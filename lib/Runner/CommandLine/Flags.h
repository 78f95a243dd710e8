// MIOpenDriver's style of arguments: pairs of a flag and a value.

#ifndef CONV_LIB_RUNNER_COMMANDLINE_FLAGS_H
#define CONV_LIB_RUNNER_COMMANDLINE_FLAGS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"

namespace conv {

struct Flag {
  enum Kind : uint8_t {
    Integer,
    Text,
    /// Would change the result, so only its default is accepted.
    Unsupported,
  };

  llvm::StringLiteral name;
  /// 0 if there is no short form.
  char letter;
  llvm::StringLiteral defaultValue;
  Kind kind = Integer;
};

class Flags {
public:
  /// Fails on an unknown flag, a missing value or a malformed number. The last
  /// of repeated flags wins. Where entries of `known` have the same letter or
  /// name, the first wins. The result refers to `words`.
  static llvm::Expected<Flags> parse(llvm::ArrayRef<Flag> known,
                                     llvm::ArrayRef<std::string> words);

  /// These take the long name.
  bool isGiven(const llvm::Twine &name) const;
  llvm::StringRef getText(const llvm::Twine &name) const;
  int64_t getInteger(const llvm::Twine &name) const;
  /// Fails unless the value is one of `choices`.
  llvm::Error checkChoice(llvm::StringRef name,
                          llvm::ArrayRef<llvm::StringRef> choices) const;

private:
  struct Value {
    llvm::StringRef text;
    bool isGiven = false;
  };
  llvm::StringMap<Value> values;
};

/// Lets `error`, if it is about an unknown flag, suggest one of `known`.
llvm::Error suggestFlags(llvm::Error error, llvm::ArrayRef<Flag> known);

/// A decimal that fits 32 bits, so that products of two cannot overflow. `name`
/// says in the message what the number is for.
llvm::Expected<int64_t> parseInteger(llvm::StringRef text,
                                     const llvm::Twine &name);

} // namespace conv

#endif // CONV_LIB_RUNNER_COMMANDLINE_FLAGS_H
