# What the wheel holds besides Python. So that it has one copy of LLVM and not
# three, conv-opt and conv-runner live in the compiler's library, and the programs
# only call them there.

add_custom_target(wheel-files DEPENDS convc-runtime conv-sim)
target_link_libraries(convc-compiler PRIVATE ConvRunner)

function(conv_wheel_tool name entry)
  add_library(${name}-entry OBJECT ${PROJECT_SOURCE_DIR}/tools/${name}/${name}.cpp)
  add_dependencies(${name}-entry conv-headers)
  target_compile_definitions(${name}-entry PRIVATE main=${entry}
                             CONV_VERSION="${PROJECT_VERSION}")
  target_compile_options(${name}-entry PRIVATE
                         -include${CMAKE_CURRENT_SOURCE_DIR}/Tools.h)
  target_link_libraries(convc-compiler PRIVATE ${name}-entry)

  add_executable(${name}-launcher Launcher.c)
  target_compile_definitions(${name}-launcher PRIVATE CONV_ENTRY=${entry})
  target_link_libraries(${name}-launcher PRIVATE convc-compiler)
  set_target_properties(${name}-launcher PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}
    INSTALL_RPATH $ORIGIN/../lib)
  add_dependencies(wheel-files ${name}-launcher)
  install(TARGETS ${name}-launcher DESTINATION bin COMPONENT wheel)
endfunction()

conv_wheel_tool(conv-opt convOptMain)
conv_wheel_tool(conv-runner convRunnerMain)

# conv-sim stays apart: its options are global, and would become conv-opt's too.
install(TARGETS conv-sim DESTINATION bin COMPONENT wheel)
install(TARGETS convc-runtime convc-compiler DESTINATION lib COMPONENT wheel)
