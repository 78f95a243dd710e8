// The scalar operations that the body of a `conv.map` may hold.

#ifndef CONV_SUPPORT_SCALAROP_H
#define CONV_SUPPORT_SCALAROP_H

#include "llvm/ADT/StringRef.h"

#include <optional>

namespace conv {

enum class ScalarOp : uint8_t {
  Constant,
  Select,
  AddF,
  SubF,
  MulF,
  DivF,
  NegF,
  MaximumF,
  MinimumF,
  MaxNumF,
  MinNumF,
  CmpF,
  AddI,
  SubI,
  MulI,
  MaxSI,
  MinSI,
  AndI,
  OrI,
  XOrI,
  ShLI,
  ShRSI,
  ShRUI,
  CmpI,
  SIToFP,
  UIToFP,
  FPToSI,
  ExtUI,
  Exp,
  Exp2,
  Log,
  Tanh,
  Erf,
  Sqrt,
  Rsqrt,
  AbsF,
  Fma,
  RoundEven,
  Floor,
  Ceil
};

/// `name` is an MLIR op's, such as "arith.addf".
std::optional<ScalarOp> getScalarOp(llvm::StringRef name);

} // namespace conv

#endif // CONV_SUPPORT_SCALAROP_H
