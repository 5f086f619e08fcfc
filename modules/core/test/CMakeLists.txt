add_library(xcore_reference STATIC
  accumulate_reference.cpp
  arrays.cpp
  exp_reference.cpp
  gemm_reference.cpp)
xcore_configure_target(xcore_reference)
target_include_directories(xcore_reference PUBLIC . ../include)
target_link_libraries(xcore_reference PUBLIC xcore::ts)

add_library(xcore_testers OBJECT
  accumulate_tester.cpp
  any_call.cpp
  backend.cpp
  depths.cpp
  exp_tester.cpp
  gemm_tester.cpp
  minmax_tester.cpp
  test_main.cpp)
xcore_configure_target(xcore_testers)
target_compile_definitions(xcore_testers PRIVATE "XCORE_DATA_DIR=\"${xcore_SOURCE_DIR}/data\"")
target_link_libraries(xcore_testers PUBLIC xcore_core_objects xcore_kernels xcore_reference)

function(xcore_add_test_program name)
  add_executable(${name} $<TARGET_OBJECTS:xcore_core_objects> $<TARGET_OBJECTS:xcore_kernels> ${ARGN})
  xcore_configure_target(${name})
  target_link_libraries(${name} PRIVATE xcore_testers)
endfunction()

xcore_add_test_program(opencv_test_${XCORE_MODULE_NAME}
  test_accumulate.cpp
  test_accumulate_arguments.cpp
  test_device_failures.cpp
  test_exp.cpp
  test_gemm_arguments.cpp
  test_gemm_numerics.cpp
  test_gemm_overlap.cpp
  test_gemm_reference.cpp
  test_gemm_repeatability.cpp
  test_gemm_routes.cpp
  test_gemm_strides.cpp
  test_gemm_tensor.cpp
  test_gemm_trials.cpp
  test_gemm_umat.cpp
  test_matmul.cpp
  test_minmax.cpp
  test_minmax_arguments.cpp
  test_peaks.cpp
  test_regression.cpp
  test_rules.cpp
  test_scratch.cpp
  test_softmax.cpp
  test_softmax_arguments.cpp
  test_topk.cpp
  test_umat.cpp)
xcore_add_test_program(opencv_test_${XCORE_MODULE_NAME}_long test_large_arrays.cpp)
