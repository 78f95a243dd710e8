conv_library(ConvCommandLine
  CkProfiler.cpp Command.cpp ComposableKernel.cpp ConvolutionLine.cpp Flags.cpp
  FusionLine.cpp PoolingLine.cpp ProblemList.cpp
  UnknownFlagError.cpp WindowFlags.cpp
  LINK ConvSupport)
