# Helpers that declare the project's libraries and generated files.

# Generated headers that any library built on MLIR may include.
add_custom_target(conv-headers)

# Adds every directory directly under `parent` that has a CMakeLists.txt.
function(conv_add_subdirectories parent)
  file(GLOB lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt)
  foreach(list IN LISTS lists)
    get_filename_component(directory ${list} DIRECTORY)
    add_subdirectory(${directory})
  endforeach()
endfunction()

# conv_tablegen(<.td under include/> <output under include/> <flags>...)
function(conv_tablegen source output)
  set(path ${PROJECT_BINARY_DIR}/include/${output})
  get_filename_component(directory ${path} DIRECTORY)
  file(MAKE_DIRECTORY ${directory})
  list(TRANSFORM MLIR_INCLUDE_DIRS PREPEND -I OUTPUT_VARIABLE includes)
  add_custom_command(
    OUTPUT ${path}
    COMMAND ${LLVM_TOOLS_BINARY_DIR}/mlir-tblgen ${ARGN} ${includes}
            -I${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/include/${source}
            --write-if-changed -o ${path} -d ${path}.d
    DEPENDS ${PROJECT_SOURCE_DIR}/include/${source}
    DEPFILE ${path}.d)
  string(MAKE_C_IDENTIFIER ${output} name)
  add_custom_target(${name} DEPENDS ${path})
  add_dependencies(conv-headers ${name})
endfunction()

# conv_passes(<directory under include/conv/> <group name>)
# Generates the declarations of the passes in that directory's Passes.td.
function(conv_passes directory name)
  set(stem conv/${directory}/Passes)
  conv_tablegen(${stem}.td ${stem}.h.inc -gen-pass-decls -name ${name})
endfunction()

# conv_dialect(<Name> [ATTRS] [TYPES] [ENUMS] [INTERFACES])
# Generates the parts of the dialect in conv/Dialect/<Name>/IR/<Name>Ops.td.
function(conv_dialect name)
  set(stem conv/Dialect/${name}/IR/${name})
  string(TOLOWER ${name} dialect)
  set(DIALECT Dialect dialect)
  set(OPS Ops op)
  set(ATTRS Attrs attrdef)
  set(TYPES Types typedef)
  set(ENUMS Enums enum)
  set(INTERFACES Interfaces op-interface)
  foreach(part DIALECT OPS ${ARGN})
    list(GET ${part} 0 suffix)
    list(GET ${part} 1 generator)
    set(filters -dialect=${dialect} -attrdefs-dialect=${dialect})
    conv_tablegen(${stem}Ops.td ${stem}${suffix}.h.inc
                  -gen-${generator}-decls ${filters})
    conv_tablegen(${stem}Ops.td ${stem}${suffix}.cpp.inc
                  -gen-${generator}-defs ${filters})
  endforeach()
endfunction()

# What GCC needs to vectorise loops that have floating-point conditions.
set(CONV_VECTORIZE_FLAGS -fno-math-errno -fno-trapping-math -fopenmp-simd
    $<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>)

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/Precompiled.cpp CONTENT "")
add_library(ConvPrecompiled OBJECT ${PROJECT_BINARY_DIR}/Precompiled.cpp)
target_precompile_headers(ConvPrecompiled PRIVATE
  <mlir/Dialect/Arith/IR/Arith.h>
  <mlir/Dialect/Func/IR/FuncOps.h>
  <mlir/Dialect/GPU/IR/GPUDialect.h>
  <mlir/Dialect/LLVMIR/LLVMDialect.h>
  <mlir/Dialect/Math/IR/Math.h>
  <mlir/Dialect/SCF/IR/SCF.h>
  <mlir/IR/BuiltinOps.h>
  <mlir/IR/DialectImplementation.h>
  <mlir/IR/IRMapping.h>
  <mlir/IR/PatternMatch.h>
  <mlir/Pass/PassManager.h>
  <mlir/Pass/Pass.h>
  <llvm/ADT/TypeSwitch.h>
  <llvm/Support/FormatVariadic.h>
  <llvm/Support/JSON.h>)
# GCC's precompiled header differs each time it is built, so ccache hashes this
# description in its place.
get_target_property(headers ConvPrecompiled PRECOMPILE_HEADERS)
file(CONFIGURE OUTPUT CMakeFiles/ConvPrecompiled.dir/cmake_pch.hxx.gch.sum
     CONTENT "${LLVM_PACKAGE_VERSION} ${headers}")

# conv_library(<name> [MLIR | HOT] <sources>... [LINK <libraries>...])
# MLIR marks a library that builds or reads IR; the others need only LLVM. HOT
# marks one whose loops dominate the tests' time, so Debug builds optimise it too.
function(conv_library name)
  cmake_parse_arguments(ARG "MLIR;HOT" "" "LINK" ${ARGN})
  add_library(${name} STATIC ${ARG_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PUBLIC ${ARG_LINK} ConvLLVM)
  if(ARG_MLIR)
    target_precompile_headers(${name} REUSE_FROM ConvPrecompiled)
    target_link_libraries(${name} PUBLIC ConvMLIR)
    add_dependencies(${name} conv-headers)
  elseif(ARG_HOT)
    target_compile_options(${name} PRIVATE -O2)
  endif()
endfunction()
