// The `tile` dialect: kernels and their launches.

#ifndef CONV_DIALECT_TILE_IR_TILEOPS_H
#define CONV_DIALECT_TILE_IR_TILEOPS_H

#include "conv/Analysis/Schedule/TileAccess.h"
#include "conv/Dialect/IGemm/IR/IGemmOps.h"

#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"

namespace conv::tile {

struct GlobalMemory : mlir::SideEffects::Resource::Base<GlobalMemory> {
  llvm::StringRef getName() final { return "GlobalMemory"; }
};
struct SharedMemory : mlir::SideEffects::Resource::Base<SharedMemory> {
  llvm::StringRef getName() final { return "SharedMemory"; }
};

constexpr llvm::StringLiteral launchInfoAttrName = "tile.launch_info";

} // namespace conv::tile

#include "conv/Dialect/Tile/IR/TileDialect.h.inc"
#include "conv/Dialect/Tile/IR/TileEnums.h.inc"

#define GET_ATTRDEF_CLASSES
#include "conv/Dialect/Tile/IR/TileAttrs.h.inc"

#define GET_TYPEDEF_CLASSES
#include "conv/Dialect/Tile/IR/TileTypes.h.inc"

#define GET_OP_CLASSES
#include "conv/Dialect/Tile/IR/TileOps.h.inc"

#endif // CONV_DIALECT_TILE_IR_TILEOPS_H
