conv_library(ConvTargetLLVM MLIR
  Serialize.cpp
  LINK ConvAMDGPU ConvNVPTX ConvTileDialect)
