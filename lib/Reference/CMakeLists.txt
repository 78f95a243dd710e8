# The loops, which need optimising and no MLIR.
conv_library(ConvHost HOT
  Check.cpp
  Convolve.cpp
  Dataflow.cpp
  Domains.cpp
  Elements.cpp
  Evaluate.cpp
  Field.cpp
  HostTensor.cpp
  Inputs.cpp
  Map.cpp
  Plan.cpp
  Pool.cpp
  Rearrange.cpp
  Reduce.cpp
  Reindex.cpp
  Rewrites.cpp
  Sample.cpp
  LINK ConvSupport)
target_compile_options(ConvHost PRIVATE ${CONV_VECTORIZE_FLAGS})

conv_library(ConvReference MLIR ReadGraph.cpp LINK ConvHost ConvTransforms)
