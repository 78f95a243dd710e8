conv_library(ConvTarget MLIR
  AmdBackend.cpp
  Emitter.cpp
  Interleaver.cpp
  KernelTraits.cpp
  NvidiaBackend.cpp
  Serialize.cpp
  LINK ConvRuntime ConvTile ConvLLD)
