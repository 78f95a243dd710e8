set(kernel ${CMAKE_CURRENT_SOURCE_DIR}/Inputs/scale.c)
foreach(version IN ITEMS 4 5 6)
  add_custom_command(
    OUTPUT scale-v${version}.hsaco
    COMMAND ${LLVM_TOOLS_BINARY_DIR}/clang --target=amdgcn-amd-amdhsa -mcpu=gfx942 -O2
            -nogpulib -mcode-object-version=${version} ${kernel}
            -o scale-v${version}.hsaco
    DEPENDS ${kernel})
  list(APPEND code_objects scale-v${version}.hsaco)
endforeach()

conv_unit_test(SimulatorTests HipTest.cpp ${code_objects} LINK ConvSimulator)
target_compile_definitions(SimulatorTests
  PRIVATE CONV_CODE_OBJECTS="${CMAKE_CURRENT_BINARY_DIR}")
