conv_passes(Dialect/Tile/Transforms Tile)

conv_library(ConvTileTransforms MLIR
  Allocation.cpp
  MultistageLoop.cpp
  Pipeline.cpp
  WarpSpecializedLoop.cpp
  LINK ConvTileUtils)
