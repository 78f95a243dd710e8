conv_unit_test(CompilerTests CacheTest.cpp LINK ConvCache)
