// The dialects that the import passes read. The passes are in
// conv/Dialect/Conv/Transforms/Passes.h.

#ifndef CONV_CONVERSION_TOCONV_DIALECTS_H
#define CONV_CONVERSION_TOCONV_DIALECTS_H

namespace mlir {
class DialectRegistry;
} // namespace mlir

namespace conv {

/// linalg, tensor and TOSA. A context loads them only if its input uses them.
void registerImportDialects(mlir::DialectRegistry &registry);

} // namespace conv

#endif // CONV_CONVERSION_TOCONV_DIALECTS_H
