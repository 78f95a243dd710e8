conv_program(conv-opt conv-opt.cpp LINK ConvCompiler)
target_compile_definitions(conv-opt PRIVATE CONV_VERSION="${PROJECT_VERSION}")
