conv_library(ConvToIGemm MLIR
  ConvToIGemm.cpp
  Views.cpp
  LINK ConvIGemmDialect)
