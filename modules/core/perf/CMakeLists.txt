add_library(xcore_peers STATIC
  benchmark.cpp
  blas.cpp
  cublas.cpp
  library.cpp
  opencv_peers.cpp
  xnnpack.cpp)
xcore_configure_target(xcore_peers)
target_include_directories(xcore_peers PUBLIC .)
target_link_libraries(xcore_peers PUBLIC xcore::core xcore_reference ${CMAKE_DL_LIBS})
# OpenCV's accumulate is there. xcore itself needs only core, so it is optional.
if(XCORE_IMGPROC)
  target_link_libraries(xcore_peers PRIVATE ${XCORE_IMGPROC})
  target_compile_definitions(xcore_peers PRIVATE XCORE_HAS_IMGPROC)
endif()

set(program opencv_perf_${XCORE_MODULE_NAME})
add_executable(${program}
  accumulate_benchmark.cpp
  exp_benchmark.cpp
  gemm_benchmark.cpp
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
  perf_selection.cpp)
xcore_configure_target(${program})
target_compile_definitions(${program} PRIVATE "XCORE_DATA_DIR=\"${xcore_SOURCE_DIR}/data\"")
target_link_libraries(${program} PRIVATE xcore_peers xcore_highway)

set(program opencv_sweep_${XCORE_MODULE_NAME})
add_executable(${program} sweep/draws.cpp sweep/main.cpp sweep/problems.cpp sweep/timing.cpp)
xcore_configure_target(${program})
target_link_libraries(${program} PRIVATE xcore_peers)
