conv_library(ConvTileToLLVM MLIR
  BulkTileIterator.cpp
  Epilogue.cpp
  MmaOps.cpp
  OperandScaling.cpp
  Prologue.cpp
  ScalarOps.cpp
  ThreadTileIterator.cpp
  TileToLLVM.cpp
  LINK ConvTileToNVVM ConvTileToROCDL)
