conv_library(ConvImport MLIR
  ArithToConv.cpp
  Importer.cpp
  Indexing.cpp
  LinalgToConv.cpp
  MapBuilder.cpp
  TosaToConv.cpp
  Views.cpp
  Windows.cpp
  LINK ConvDialect)
