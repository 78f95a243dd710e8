// Builds a kernel's index arithmetic and control flow, folding what is known.

#ifndef CONV_DIALECT_TILE_UTILS_KERNELBUILDER_H
#define CONV_DIALECT_TILE_UTILS_KERNELBUILDER_H

#include "conv/Analysis/Contraction/Contraction.h"

#include "mlir/IR/Builders.h"

namespace conv::tile {

class KernelBuilder;
enum class Unit : uint32_t;
using Values = llvm::SmallVector<mlir::Value>;

/// An integer or a flag, as a value plus a constant. The constant stays apart
/// for as long as it can, so that it ends up in an instruction's offset field.
/// Division and comparison are unsigned.
class Int {
public:
  Int(int64_t constant = 0) : constant(constant) {}
  Int(KernelBuilder &builder, mlir::Value value);

  bool isConstant() const { return !value; }
  bool is(int64_t other) const { return !value && constant == other; }
  int64_t getConstant() const { return constant; }
  Int getVariablePart() const { return *this - constant; }
  /// The same number in 64 bits, taking a 32-bit one as signed.
  Int widen() const;

  friend Int operator+(Int a, Int b);
  friend Int operator-(Int a, Int b);
  friend Int operator*(Int a, Int b);
  friend Int operator/(Int a, Int b);
  friend Int operator%(Int a, Int b);
  friend Int operator^(Int a, Int b);
  friend Int operator&(Int a, Int b);
  friend Int operator|(Int a, Int b);
  friend Int operator<<(Int a, Int b);
  friend Int operator<(Int a, Int b);
  friend Int equals(Int a, Int b);
  friend Int minimum(Int a, Int b);
  friend Int signedMinimum(Int a, Int b);
  friend Int signedMaximum(Int a, Int b);
  /// For flags; `&` folds only a constant 0.
  friend Int operator&&(Int a, Int b);
  Int operator!() const { return *this ^ 1; }
  Int &operator+=(Int other) { return *this = *this + other; }
  /// `a` if this flag is set, and else `b`.
  Int select(Int a, Int b) const;

private:
  friend class KernelBuilder;
  template <typename Op, typename... Attributes>
  static Int apply(Int a, Int b, Attributes... attributes);

  KernelBuilder *builder = nullptr;
  mlir::Value value;
  int64_t constant = 0;
};

using IntList = llvm::SmallVector<Int>;

/// The mixed-radix coordinates of `number`, fastest first. The last one is not
/// reduced.
IntList delinearize(Int number, llvm::ArrayRef<int64_t> radices);
Int dot(llvm::ArrayRef<int64_t> coefficients, llvm::ArrayRef<Int> values);

class KernelBuilder : public mlir::ImplicitLocOpBuilder {
public:
  using ImplicitLocOpBuilder::ImplicitLocOpBuilder;

  Int wrap(mlir::Value value) { return {*this, value}; }
  IntList wrap(mlir::ValueRange values);
  /// A constant gets `type`, by default i32.
  mlir::Value get(Int number, mlir::Type type = {});
  Values get(llvm::ArrayRef<Int> numbers);
  mlir::Value getFlag(Int flag) { return get(flag, getI1Type()); }
  mlir::Value getZero(mlir::Type type);
  Int getId(Unit unit);

  /// Carries `state` through `body` for each index below `count`. Loops of up
  /// to two iterations are unrolled.
  Values buildLoop(Int count, mlir::ValueRange state,
                   llvm::function_ref<Values(Int, mlir::ValueRange)> body);
  void buildIf(Int condition, llvm::function_ref<void()> body);

  /// An element as `f32` or `i32`.
  mlir::Value widen(mlir::Value element);
  /// Rounds an `f32` or `i32` to nearest even; integers saturate, and take NaN
  /// as 0.
  mlir::Value narrow(mlir::Value scalar, mlir::Type type);
  /// `a * b + c` in the type of `c`.
  mlir::Value multiplyAdd(mlir::Value a, mlir::Value b, mlir::Value c);
};

/// Iterates over a range of index vectors, the last index fastest, without
/// dividing.
class StepCounter {
public:
  StepCounter(IntList lower, IntList counts, Int first);

  IntList getIndices() const;
  void advance();
  /// Appends the loop-carried values. `restore` takes them from the front of
  /// `state`.
  void save(KernelBuilder &builder, Values &state) const;
  void restore(KernelBuilder &builder, mlir::ValueRange &state);

private:
  IntList lower, counts, coordinates;
};

} // namespace conv::tile

#endif // CONV_DIALECT_TILE_UTILS_KERNELBUILDER_H
