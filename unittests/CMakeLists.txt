# GoogleTest programs, in directories that mirror lib/.

find_package(GTest REQUIRED GLOBAL)

# conv_unit_test(<name> [MLIR] <sources>... [LINK <libraries>...])
# Builds a GoogleTest program into build/bin and registers it with CTest. MLIR
# marks one that builds or reads IR.
function(conv_unit_test name)
  cmake_parse_arguments(ARG "MLIR" "" "LINK" ${ARGN})
  add_executable(${name} EXCLUDE_FROM_ALL ${ARG_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PRIVATE ${ARG_LINK} ConvLLVM GTest::gtest_main)
  if(ARG_MLIR)
    target_link_libraries(${name} PRIVATE ConvMLIR)
    add_dependencies(${name} conv-headers)
  endif()
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
  add_dependencies(check-build ${name})
endfunction()

conv_add_subdirectories(${CMAKE_CURRENT_SOURCE_DIR})
