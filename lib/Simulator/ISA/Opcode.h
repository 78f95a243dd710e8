// The vocabulary of the opcode tables. An opcode is a lambda, whose parameter
// and result types say how its operands are read and written.

#ifndef CONV_LIB_SIMULATOR_ISA_OPCODE_H
#define CONV_LIB_SIMULATOR_ISA_OPCODE_H

#include "Assembly.h"
#include "IntegerMath.h"

namespace conv::sim {

/// A value that the lambda sees as a T, and a register holds as `Stored`.
template <typename T, Type Stored>
struct Held {
  Held(T value = {}) : value(value) {}
  operator T() const { return value; }
  T value;
};

using F32 = float;
using F64 = double;
using F16 = Held<F32, Type::F16>;
using U16 = Held<U32, Type::U16>;
using I16 = Held<I32, Type::I16>;
using RawF16 = Held<U32, Type::RawF16>;
using PairF16 = Held<U32, Type::PairF16>;
using PairBF16 = Held<U32, Type::PairBF16>;

/// A result, and a bit for a mask such as the carry.
template <typename T>
struct Flagged {
  T value;
  bool flag;
};

template <typename T>
inline constexpr Type typeOf = std::is_same_v<T, U32>    ? Type::U32
                               : std::is_same_v<T, I32>  ? Type::I32
                               : std::is_same_v<T, F32>  ? Type::F32
                               : std::is_same_v<T, U64>  ? Type::U64
                               : std::is_same_v<T, I64>  ? Type::I64
                               : std::is_same_v<T, F64>  ? Type::F64
                               : std::is_same_v<T, bool> ? Type::Mask
                                                         : Type::None;
template <typename T, Type Stored>
inline constexpr Type typeOf<Held<T, Stored>> = Stored;

/// The outcomes of `relate` for which a comparison such as "le" holds.
inline std::optional<U32> findPredicate(llvm::StringRef name) {
  static constexpr llvm::StringLiteral names[] = {
      "f", "lt",  "eq",  "le",  "gt",  "lg",  "ge",  "o",
      "u", "nge", "nlg", "ngt", "nle", "neq", "nlt", "tru"};
  const auto *found = llvm::find(names, name == "ne"  ? "lg"
                                        : name == "t" ? "o"
                                                      : name);
  if (found == std::end(names))
    return std::nullopt;
  return found - names;
}

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_ISA_OPCODE_H
