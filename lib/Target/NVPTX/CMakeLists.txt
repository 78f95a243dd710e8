conv_library(ConvNVPTX MLIR
  NVPTXBackend.cpp
  LINK ConvTargetInfo)
