conv_library(ConvTileToROCDL MLIR
  Interleaver.cpp
  ROCDLEmitter.cpp
  LINK ConvTileCommon)
