// Builds a conv.map out of scalar code on other dialects' types.

#ifndef CONV_LIB_CONVERSION_TOCONV_MAPBUILDER_H
#define CONV_LIB_CONVERSION_TOCONV_MAPBUILDER_H

#include "Importer.h"

namespace conv {

/// As a builder, it appends to the map's body. There, f32 stands for every
/// float type, and a narrow integer is kept sign-extended in an i32.
class MapBuilder : public mlir::ImplicitLocOpBuilder {
public:
  explicit MapBuilder(mlir::ImplicitLocOpBuilder &outer)
      : ImplicitLocOpBuilder(outer), outer(outer) {
    setInsertionPointToEnd(&body);
  }

  /// Makes `tensor` an operand, and returns its element.
  mlir::Value read(mlir::Value tensor);
  mlir::Value getConstant(mlir::Type type, double number);
  /// Does to `scalars` what an arith or math op does to its operands' elements.
  Imported translate(mlir::Operation *op, mlir::ValueRange scalars);
  /// Keeps the bits of an integer that fit `type`.
  mlir::Value wrap(mlir::Value scalar, mlir::Type type);

  /// Creates the map, with the outer builder.
  mlir::Value finish(mlir::Type type, mlir::Value yielded);

private:
  mlir::Value zeroExtend(mlir::Value scalar, mlir::Type type);
  mlir::Value translateSpecial(mlir::Operation *op, mlir::ValueRange scalars);

  mlir::ImplicitLocOpBuilder &outer;
  mlir::Block body;
  llvm::SmallVector<mlir::Value> inputs;
};

} // namespace conv

#endif // CONV_LIB_CONVERSION_TOCONV_MAPBUILDER_H
