add_subdirectory(CommandLine)

conv_library(ConvRunnerGraph MLIR Graph.cpp LINK ConvCompiler ConvReference)

conv_library(ConvRunner
  CheckpointLog.cpp Harness.cpp Job.cpp Machine.cpp Npy.cpp Options.cpp Planner.cpp
  Profile.cpp Report.cpp ReportJson.cpp Runner.cpp TestData.cpp Timer.cpp Trial.cpp
  Tuner.cpp
  LINK ConvCommandLine ConvExecutionEngine ConvRunnerGraph ConvSimulator)
target_compile_definitions(ConvRunner PRIVATE CONV_VERSION="${PROJECT_VERSION}")
# GCC raises this falsely for the inline storage of llvm::unique_function.
set_source_files_properties(Planner.cpp PROPERTIES COMPILE_OPTIONS -Wno-array-bounds)
