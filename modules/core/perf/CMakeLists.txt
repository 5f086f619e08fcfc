set(program opencv_perf_${XCORE_MODULE_NAME})
add_executable(${program}
  accumulate_benchmark.cpp
  benchmark.cpp
  blas.cpp
  cublas.cpp
  exp_benchmark.cpp
  gemm_benchmark.cpp
  library.cpp
  minmax_benchmark.cpp
  opencl/perf_accumulate.cpp
  opencl/perf_exp.cpp
  opencl/perf_gemm.cpp
  opencl/perf_minmax.cpp
  peaks.cpp
  perf_accumulate.cpp
  perf_exp.cpp
  perf_gemm.cpp
  perf_main.cpp
  perf_matmul.cpp
  perf_minmax.cpp
  perf_selection.cpp
  xnnpack.cpp)
xcore_configure_target(${program})
target_include_directories(${program} PRIVATE .)
target_compile_definitions(${program} PRIVATE "XCORE_DATA_DIR=\"${xcore_SOURCE_DIR}/data\"")
target_link_libraries(${program} PRIVATE xcore::core xcore_reference xcore_highway ${CMAKE_DL_LIBS})
# OpenCV's accumulate is there. xcore itself needs only core, so it is optional.
if(XCORE_IMGPROC)
  target_link_libraries(${program} PRIVATE ${XCORE_IMGPROC})
  target_compile_definitions(${program} PRIVATE XCORE_HAS_IMGPROC)
endif()
