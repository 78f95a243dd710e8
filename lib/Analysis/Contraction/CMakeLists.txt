conv_library(ConvContraction HOT
  Contraction.cpp
  DimensionMap.cpp
  Formation.cpp
  Redirection.cpp
  Rewrites.cpp
  LINK ConvSupport)
