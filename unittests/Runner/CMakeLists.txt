conv_unit_test(RunnerTests CheckpointLogTest.cpp CommandLineTest.cpp TimerTest.cpp
               LINK ConvRunner)
target_include_directories(RunnerTests PRIVATE ${PROJECT_SOURCE_DIR}/lib/Runner)
