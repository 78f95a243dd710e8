conv_program(conv-sim conv-sim.cpp LINK ConvSimulator ConvSupport)
