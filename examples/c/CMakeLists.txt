cmake_minimum_required(VERSION 4.4)
project(run-module C)

find_package(convc REQUIRED)
add_executable(run-module run-module.c)
# Only the simulator needs the second library.
target_link_libraries(run-module PRIVATE convc::runtime convc::compiler)
