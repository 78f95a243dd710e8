conv_unit_test(ReferenceTests MLIR HostTensorTest.cpp ReferenceTest.cpp
               LINK ConvReference)
