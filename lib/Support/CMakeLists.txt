conv_library(ConvSupport
  CodeObjectSize.cpp Files.cpp MlirText.cpp Problem.cpp ScalarOp.cpp Tensor.cpp Text.cpp)
