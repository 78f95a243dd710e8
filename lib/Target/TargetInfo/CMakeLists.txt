conv_library(ConvTargetInfo HOT
  AmdTargets.cpp
  NvidiaTargets.cpp
  TargetInfo.cpp
  LINK ConvContraction)
target_include_directories(ConvTargetInfo PRIVATE ${PROJECT_SOURCE_DIR}/calibration)
