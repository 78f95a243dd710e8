conv_dialect(Conv ENUMS INTERFACES)

conv_library(ConvDialect MLIR
  Builder.cpp
  ConvDialect.cpp
  ConvOps.cpp
  ViewOps.cpp
  WindowOps.cpp
  WindowSyntax.cpp
  LINK ConvSupport)
