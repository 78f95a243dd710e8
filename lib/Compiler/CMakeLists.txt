conv_library(ConvCache Cache.cpp LINK ConvModuleFormat)

conv_library(ConvCompiler MLIR
  Assembler.cpp
  CachingCompiler.cpp
  ChooseConfig.cpp
  Compiler.cpp
  Configs.cpp
  Launches.cpp Migration.cpp
  Pipeline.cpp
  Source.cpp
  LINK ConvIGemmToTile ConvIGemmTransforms ConvTileTransforms ConvToIGemm
       ConvCache ConvTargetLLVM ConvTileToLLVM ConvTransforms)
