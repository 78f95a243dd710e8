# Includes point one way: HIP -> Timing -> Execution -> ISA.
set(lane_sources
  Execution/Addressing.cpp
  Execution/AluHazards.cpp
  Execution/CrossLaneOps.cpp
  Execution/DualIssue.cpp
  Execution/FloatOps.cpp
  Execution/IntegerOps.cpp
  Execution/Lds.cpp
  Execution/LdsBanks.cpp
  Execution/LdsOps.cpp
  Execution/MatrixElements.cpp
  Execution/MemoryOps.cpp
  Execution/MfmaOps.cpp
  Execution/Scoreboard.cpp
  Execution/Transfer.cpp
  Execution/VectorAlu.cpp
  Execution/WmmaOps.cpp
  Execution/Workgroup.cpp
  Timing/ComputeUnitModel.cpp)

conv_library(ConvSimulator HOT ${lane_sources}
  Execution/CodeObject.cpp
  Execution/ControlOps.cpp
  Execution/DeviceMemory.cpp
  Execution/Instruction.cpp
  Execution/ScalarOps.cpp
  Execution/VectorDecode.cpp
  Execution/Wave.cpp
  HIP/Hip.cpp
  HIP/Launch.cpp
  ISA/Architecture.cpp
  ISA/Assembly.cpp
  ISA/LaneRoute.cpp
  ISA/Message.cpp
  ISA/Mnemonics.cpp
  ISA/WaitCounts.cpp
  Timing/CacheModel.cpp
  Timing/MemoryModel.cpp
  Timing/Sample.cpp
  Timing/Timing.cpp)
target_include_directories(ConvSimulator PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})

# Simulated arithmetic wraps, and rounds exactly where an opcode says so.
target_compile_options(ConvSimulator PRIVATE -fwrapv -ffp-contract=off
                       ${CONV_VECTORIZE_FLAGS})

# The loops over lanes need AVX2, which the simulator checks for when it starts.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64")
  set_source_files_properties(${lane_sources} PROPERTIES
    COMPILE_OPTIONS "-march=x86-64-v3;-mprefer-vector-width=512")
endif()
