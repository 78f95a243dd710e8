conv_dialect(Tile ATTRS TYPES ENUMS)

conv_library(ConvTileDialect MLIR
  TileDialect.cpp
  TileOps.cpp
  LINK ConvIGemmDialect)
