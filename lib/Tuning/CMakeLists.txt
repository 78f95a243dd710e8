conv_library(ConvTuning HOT
  LoadStrategy.cpp
  MatrixSearch.cpp
  Search.cpp
  TileShapes.cpp
  LINK ConvCostModel)
