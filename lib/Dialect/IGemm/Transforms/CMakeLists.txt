conv_passes(Dialect/IGemm/Transforms IGemm)

conv_library(ConvIGemmTransforms MLIR
  ApproximateMath.cpp
  Configure.cpp
  ContractionEditor.cpp
  FoldViews.cpp
  FuseEpilogues.cpp
  FusePrologues.cpp
  FuseReductions.cpp
  LINK ConvIGemmDialect ConvTuning)
