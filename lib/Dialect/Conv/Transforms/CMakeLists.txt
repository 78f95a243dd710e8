conv_passes(Dialect/Conv/Transforms ConvGraph)

conv_library(ConvTransforms MLIR
  ApplyOrders.cpp
  AssignLayouts.cpp
  ChooseOrders.cpp
  FoldIntoConvolutions.cpp
  FoldReshapes.cpp
  HoistBroadcasts.cpp
  MemoryOrder.cpp
  MergeMaps.cpp
  Pipeline.cpp
  SimplifyReductions.cpp
  Utilities.cpp
  LINK ConvDialect ConvImport)
