conv_library(ConvTileCommon MLIR
  Emitter.cpp
  KernelPatterns.cpp
  LINK ConvTileUtils)
