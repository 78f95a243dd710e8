cmake_minimum_required(VERSION 3.25)
project(convc VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(CONV_STATIC "Link LLVM and MLIR in, for hosts that lack them" OFF)
option(CONV_TESTS "Declare the test targets, which need GoogleTest" ON)

include(cmake/Toolchain.cmake)
include(cmake/Linking.cmake)
include(cmake/ConvLibrary.cmake)

conv_add_subdirectories(lib)
conv_add_subdirectories(tools)
if(CONV_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
