conv_unit_test(ExecutionEngineTests ModuleFileTest.cpp LINK ConvExecutionEngine)

find_path(CUDA_HEADERS cuda.h HINTS /usr/local/cuda/include)
if(CUDA_HEADERS)
  target_sources(ExecutionEngineTests PRIVATE CudaTest.cpp)
  target_include_directories(ExecutionEngineTests SYSTEM PRIVATE ${CUDA_HEADERS})
  # Like libcuda itself, the mock has NVIDIA's types where the runtime has
  # `void *`, and no sanitizer's record of them.
  set_source_files_properties(CudaTest.cpp PROPERTIES
                              COMPILE_OPTIONS $<$<CXX_COMPILER_ID:Clang>:-fno-sanitize=function>)
endif()
