# Installs the tools, the C interface and a package for find_package(convc).

include(CMakePackageConfigHelpers)

set(tools conv-opt conv-runner conv-sim)
set_target_properties(${tools} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ${tools})
install(TARGETS convc-runtime convc-compiler EXPORT convc LIBRARY DESTINATION lib)
install(DIRECTORY include/conv-c DESTINATION include)
install(FILES LICENSE DESTINATION share/doc/convc)

# The libraries depend on no other package, so the targets are all it holds.
install(EXPORT convc NAMESPACE convc:: FILE convcConfig.cmake
        DESTINATION lib/cmake/convc)
write_basic_package_version_file(convcConfigVersion.cmake
                                 COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/convcConfigVersion.cmake
        DESTINATION lib/cmake/convc)
