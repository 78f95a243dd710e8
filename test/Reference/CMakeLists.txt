add_executable(conv-evaluate EXCLUDE_FROM_ALL conv-evaluate.cpp)
target_link_libraries(conv-evaluate PRIVATE ConvReference)
add_dependencies(check-build conv-evaluate)
