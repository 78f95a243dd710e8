# Builds everything with ASan and UBSan.

# Debian's LLVM has no type information for the check of virtual pointers.
set(sanitizers -fsanitize=address,undefined -fno-sanitize=vptr)
add_compile_options(${sanitizers} -fno-sanitize-recover=all -gline-tables-only)

# With a shared runtime, Python and mlir-opt can load our libraries.
execute_process(
  COMMAND ${CMAKE_CXX_COMPILER}
          -print-file-name=libclang_rt.asan-${CMAKE_SYSTEM_PROCESSOR}.so
  OUTPUT_VARIABLE CONV_SANITIZER_RUNTIME OUTPUT_STRIP_TRAILING_WHITESPACE)
cmake_path(GET CONV_SANITIZER_RUNTIME PARENT_PATH runtime_directory)
add_link_options(${sanitizers} -shared-libsan LINKER:-rpath,${runtime_directory})
