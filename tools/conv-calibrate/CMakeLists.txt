add_executable(conv-calibrate EXCLUDE_FROM_ALL conv-calibrate.cpp Samples.cpp)
target_link_libraries(conv-calibrate PRIVATE ConvCommandLine ConvCostModel)
