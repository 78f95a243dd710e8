set(stem conv/Dialect/Conv)
conv_tablegen(${stem}/ConvOps.td ${stem}/ConvDialect.h.inc -gen-dialect-decls)
conv_tablegen(${stem}/ConvOps.td ${stem}/ConvDialect.cpp.inc -gen-dialect-defs)
conv_tablegen(${stem}/ConvOps.td ${stem}/ConvInterfaces.h.inc
              -gen-op-interface-decls)
conv_tablegen(${stem}/ConvOps.td ${stem}/ConvInterfaces.cpp.inc
              -gen-op-interface-defs)
conv_tablegen(${stem}/ConvOps.td ${stem}/ConvOps.h.inc -gen-op-decls)
conv_tablegen(${stem}/ConvOps.td ${stem}/ConvOps.cpp.inc -gen-op-defs)
conv_tablegen(${stem}/Passes.td ${stem}/Passes.h.inc -gen-pass-decls
              -name ConvGraph)

conv_library(ConvDialect MLIR
  IR/Builder.cpp
  IR/ConvDialect.cpp
  IR/ConvOps.cpp
  IR/WindowOps.cpp
  IR/WindowSyntax.cpp
  LINK ConvSupport)

conv_library(ConvTransforms MLIR
  Transforms/AssignLayouts.cpp
  Transforms/FoldShuffles.cpp
  Transforms/MergeMaps.cpp
  Transforms/Permute.cpp
  Transforms/Pipeline.cpp
  LINK ConvDialect ConvImport)
