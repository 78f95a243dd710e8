conv_library(ConvIGemmToTile MLIR
  DirectKernel.cpp
  IGemmToTile.cpp
  MatrixKernel.cpp
  Reductions.cpp
  ResultWriter.cpp
  StagedResults.cpp
  ThreadAccess.cpp
  LINK ConvTileUtils)
