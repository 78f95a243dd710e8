# ConvLLVM, ConvMLIR and ConvLLD stand for the shared libraries, or for the
# archives when the program being linked is self-contained. So both kinds of
# program come from the same object files.

set(unused_targets ${LLVM_TARGETS_TO_BUILD})
list(REMOVE_ITEM unused_targets AMDGPU NVPTX)
list(TRANSFORM unused_targets REPLACE "(.+)" "UNUSED_TARGET(\\1)\n")
string(JOIN "" unused_targets ${unused_targets})
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/include/UnusedTargets.def
     CONTENT "${unused_targets}")
add_library(ConvMissingTargets OBJECT EXCLUDE_FROM_ALL cmake/MissingTargets.cpp)

# The imported targets of these archives name libLLVM.so, so the files are used
# instead. lld takes what it needs from them in any order.
file(GLOB llvm_archives ${LLVM_LIBRARY_DIR}/libLLVM*.a)
file(GLOB mlir_archives ${LLVM_LIBRARY_DIR}/libMLIR*.a)
set(lld_archives ${LLVM_LIBRARY_DIR}/liblldELF.a
                 ${LLVM_LIBRARY_DIR}/liblldCommon.a)
list(APPEND llvm_archives -l:libz.a -l:libzstd.a)

function(conv_choose_libraries name shared archives)
  set(is_static "$<BOOL:$<TARGET_PROPERTY:CONV_SELF_CONTAINED>>")
  add_library(${name} INTERFACE)
  target_link_libraries(${name} INTERFACE
    "$<${is_static}:${archives}>" "$<$<NOT:${is_static}>:${shared}>")
endfunction()

conv_choose_libraries(ConvLLVM LLVM "${llvm_archives}")
conv_choose_libraries(ConvMLIR MLIR "${mlir_archives}")
conv_choose_libraries(ConvLLD "lldELF;lldCommon" "${lld_archives}")
target_link_libraries(ConvLLVM INTERFACE Threads::Threads ${CMAKE_DL_LIBS})

# Links `target` so that it needs only the C library at run time.
function(conv_make_self_contained target)
  set_target_properties(${target} PROPERTIES CONV_SELF_CONTAINED ON)
  target_link_libraries(${target} PRIVATE ConvMissingTargets ConvLLVM)
  target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc
                      LINKER:--gc-sections,--as-needed,--exclude-libs,ALL)
endfunction()

# conv_program(<name> <sources>... [LINK <libraries>...])
# Programs are self-contained. libMLIR.so exports LLVM's template symbols with no
# version, so the LLVM inside HIP's comgr would bind to them and crash.
function(conv_program name)
  cmake_parse_arguments(ARG "" "" "LINK" ${ARGN})
  add_executable(${name} ${ARG_UNPARSED_ARGUMENTS})
  add_dependencies(${name} conv-headers)
  target_link_libraries(${name} PRIVATE ${ARG_LINK})
  conv_make_self_contained(${name})
endfunction()
