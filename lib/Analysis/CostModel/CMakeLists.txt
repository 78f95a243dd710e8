conv_library(ConvCostModel HOT
  CostModel.cpp
  DirectUsage.cpp
  MatrixUsage.cpp
  ResourceUsage.cpp
  LINK ConvSchedule)
