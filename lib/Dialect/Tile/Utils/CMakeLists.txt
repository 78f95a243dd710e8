conv_library(ConvTileUtils MLIR
  KernelBuilder.cpp
  LINK ConvTileDialect)
