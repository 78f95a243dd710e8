# The libraries carry their own LLVM and export only the C functions, so they
# can share a process with any other copy of it.
function(conv_c_library name source)
  set(exports ${CMAKE_CURRENT_SOURCE_DIR}/Exports.map)
  add_library(convc-${name} SHARED ${source})
  conv_make_self_contained(convc-${name})
  target_link_libraries(convc-${name} PRIVATE ${ARGN})
  target_link_options(convc-${name} PRIVATE
                      LINKER:--version-script=${exports},--no-undefined)
  target_include_directories(convc-${name} INTERFACE $<INSTALL_INTERFACE:include>)
  set_target_properties(convc-${name} PROPERTIES
    EXPORT_NAME ${name} LINK_DEPENDS ${exports}
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endfunction()

conv_c_library(runtime Runtime.cpp ConvExecutionEngine)
conv_c_library(compiler Compiler.cpp ConvCompiler ConvSimulator)
