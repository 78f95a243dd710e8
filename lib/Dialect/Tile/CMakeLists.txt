conv_dialect(Tile ATTRS TYPES ENUMS)

conv_library(ConvTile MLIR
  Allocation.cpp
  KernelBuilder.cpp
  Pipeline.cpp
  SpecialisedRing.cpp
  SymmetricRing.cpp
  TileOps.cpp
  VerifyKernel.cpp
  LINK ConvIgemm)
