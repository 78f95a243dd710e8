# Builds Inputs/<target>.cpp as <directory>/lib<name><suffix>.
function(conv_mock_library target directory name suffix)
  add_library(${target} MODULE EXCLUDE_FROM_ALL Inputs/${target}.cpp)
  target_link_libraries(${target} PRIVATE ${ARGN})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SUFFIX ${suffix}
    LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${directory})
  add_dependencies(check-build ${target})
endfunction()

conv_mock_library(FakeGpu fake-gpu amdhip64 .so.7 ConvSimulator)
conv_mock_library(FakeCuda fake-cuda cuda .so.1)

find_library(HIP_LIBRARY NAMES libamdhip64.so.7 libamdhip64.so.6 libamdhip64.so.5
             HINTS /opt/rocm/lib)
find_library(COMGR_LIBRARY NAMES libamd_comgr.so.3 libamd_comgr.so.2
             HINTS /opt/rocm/lib)
if(HIP_LIBRARY AND COMGR_LIBRARY)
  conv_mock_library(ComgrProbe comgr-probe comgr-probe .so
                        ${HIP_LIBRARY} ${CMAKE_DL_LIBS})
  target_link_options(ComgrProbe PRIVATE LINKER:--no-as-needed)
  target_compile_definitions(ComgrProbe PRIVATE COMGR_LIBRARY="${COMGR_LIBRARY}")
endif()
