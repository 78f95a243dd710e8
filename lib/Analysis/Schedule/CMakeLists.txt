conv_library(ConvSchedule HOT
  BulkCopy.cpp
  Config.cpp
  Expansion.cpp
  MatrixLayouts.cpp
  MatrixResources.cpp
  MatrixSchedule.cpp
  ReductionHaloTile.cpp
  Schedule.cpp
  ThreadCopy.cpp
  ThreadLayout.cpp
  TileAccess.cpp
  LINK ConvTargetInfo)
