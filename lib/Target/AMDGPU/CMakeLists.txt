conv_library(ConvAMDGPU MLIR
  AMDGPUBackend.cpp
  LINK ConvLLD ConvTargetInfo)
