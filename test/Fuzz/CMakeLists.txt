# One libFuzzer program for each parser. scripts/fuzz runs them.

if(NOT CONV_SANITIZE)
  return()
endif()

# Only the code under test reports its coverage, which would slow the loops of
# the simulator and the reference.
set(coverage -fsanitize-coverage=inline-8bit-counters,pc-table)
set(comparisons -fsanitize-coverage=trace-cmp)
foreach(library IN ITEMS ConvDialect ConvIGemmDialect ConvTileDialect
                         ConvContraction ConvSchedule)
  target_compile_options(${library} PRIVATE ${coverage})
endforeach()
foreach(library IN ITEMS ConvCache ConvCommandLine ConvModuleFormat ConvSupport)
  target_compile_options(${library} PRIVATE ${coverage} ${comparisons})
endforeach()
set(lib ${PROJECT_SOURCE_DIR}/lib)
set_property(
  SOURCE ${lib}/Runner/Npy.cpp ${lib}/Simulator/ISA/Assembly.cpp
         ${lib}/Simulator/Execution/CodeObject.cpp ${lib}/Simulator/Execution/Instruction.cpp
  TARGET_DIRECTORY ConvRunner ConvSimulator
  APPEND PROPERTY COMPILE_OPTIONS ${coverage} ${comparisons})

function(conv_fuzzer name source)
  add_executable(fuzz-${name} EXCLUDE_FROM_ALL Fuzzer.cpp ${source})
  target_link_libraries(fuzz-${name} PRIVATE ${ARGN})
  target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer -static-libsan)
  add_dependencies(check-build fuzz-${name})
endfunction()

conv_fuzzer(problems Problems.cpp ConvCommandLine)
conv_fuzzer(npy Npy.cpp ConvRunner)
target_include_directories(fuzz-npy PRIVATE ${lib}/Runner)
conv_fuzzer(modules Modules.cpp ConvModuleFormat)
conv_fuzzer(tuning Tuning.cpp ConvCache)
conv_fuzzer(configs Configs.cpp ConvCommandLine ConvCostModel)
conv_fuzzer(code-objects CodeObjects.cpp ConvExecutionEngine ConvSimulator)
conv_fuzzer(dialects Dialects.cpp ConvCompiler)
