conv_passes(Conversion ConvConversion)

conv_add_subdirectories(${CMAKE_CURRENT_SOURCE_DIR})
