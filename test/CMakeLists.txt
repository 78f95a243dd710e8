# `ninja check` builds and runs the unit tests and the lit tests.

# Builds everything that the tests run.
add_custom_target(check-build)
add_dependencies(check-build conv-calibrate conv-opt conv-runner conv-sim
                 convc-compiler convc-runtime)

add_subdirectory(../unittests ../unittests)
conv_add_subdirectories(${CMAKE_CURRENT_SOURCE_DIR})

# One lit suite for the tests, one for the examples.
foreach(suite IN ITEMS test mlir)
  configure_file(lit.site.cfg.py.in
                 ${PROJECT_BINARY_DIR}/${suite}/lit.site.cfg.py @ONLY)
endforeach()
add_test(NAME lit COMMAND ${LLVM_TOOLS_BINARY_DIR}/lit -sv --no-progress-bar
         ${CMAKE_CURRENT_BINARY_DIR} ${PROJECT_BINARY_DIR}/mlir)

add_custom_target(check
  COMMAND ${CMAKE_CTEST_COMMAND} --output-on-failure
  WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
  USES_TERMINAL)
add_dependencies(check check-build)
