conv_library(ConvTileToNVVM MLIR
  NVVMEmitter.cpp
  LINK ConvTileCommon)
