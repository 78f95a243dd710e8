add_library(conv-plugin MODULE conv-plugin.cpp)
target_link_libraries(conv-plugin PRIVATE ConvCompiler)
set_target_properties(conv-plugin PROPERTIES
  PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
