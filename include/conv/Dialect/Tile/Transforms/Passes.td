// The passes of the tile level.

#ifndef CONV_DIALECT_TILE_TRANSFORMS_PASSES_TD
#define CONV_DIALECT_TILE_TRANSFORMS_PASSES_TD

include "mlir/Pass/PassBase.td"

def PlanBuffersPass : Pass<"tile-plan-buffers", "::mlir::ModuleOp"> {
  let summary = "Assign each launch's result a buffer and an offset";
  let description = [{
    Intermediates share the workspace where their lifetimes allow. What depends
    only on constant arguments is prepared beforehand.
  }];
}

def PipelinePass : Pass<"tile-pipeline", "::mlir::ModuleOp"> {
  let summary = "Expand tile loops and main loops into synchronised loops";
  let description = [{
    In a multistage pipeline every wave copies and multiplies, with loads some
    steps and operand reads one instruction group ahead. A warp-specialised one
    has producer and consumer warps, synchronised by barriers in shared memory.
  }];
  let dependentDialects = ["::conv::tile::TileDialect"];
}

def AllocateSharedPass : Pass<"tile-allocate-shared", "::mlir::ModuleOp"> {
  let summary = "Give each shared buffer an offset";
  let description = "Buffers whose lifetimes do not overlap share memory.";
}

#endif // CONV_DIALECT_TILE_TRANSFORMS_PASSES_TD
