conv_dialect(IGemm ATTRS)

conv_library(ConvIGemmDialect MLIR
  IGemmAttrs.cpp
  IGemmOps.cpp
  VerifyContraction.cpp
  LINK ConvDialect ConvSchedule)
