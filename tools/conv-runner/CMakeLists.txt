conv_program(conv-runner conv-runner.cpp LINK ConvRunner)
