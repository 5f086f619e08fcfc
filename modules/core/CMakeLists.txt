# The tests link these objects, not the library, since they steer routes through hidden symbols.
add_library(xcore_core_objects OBJECT
  src/accumulate.cpp
  src/dispatch.cpp
  src/gemm.cpp
  src/minmax.cpp
  src/runtime.cpp
  src/softmax.cpp
  src/views.cpp)
if(XCORE_WITH_OPENCL)
  target_sources(xcore_core_objects PRIVATE src/umat_care.cpp)
endif()
xcore_configure_target(xcore_core_objects)
target_include_directories(xcore_core_objects PUBLIC include src)
target_link_libraries(xcore_core_objects PUBLIC xcore_kernels opencv_core)
set(objects $<TARGET_OBJECTS:xcore_core_objects> $<TARGET_OBJECTS:xcore_kernels>)

add_library(xcore_core ${objects})
add_library(xcore::core ALIAS xcore_core)
target_include_directories(xcore_core PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/xcore>")
target_compile_features(xcore_core INTERFACE cxx_std_11)
target_link_libraries(xcore_core
  PUBLIC opencv_core
  PRIVATE ${XCORE_HIGHWAY} Threads::Threads ${CMAKE_DL_LIBS})
set_target_properties(xcore_core PROPERTIES
  EXPORT_NAME core
  OUTPUT_NAME opencv_xcore
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
  INSTALL_RPATH_USE_LINK_PATH ON)
if(BUILD_SHARED_LIBS)
  target_compile_definitions(xcore_core_objects PRIVATE CVAPI_EXPORTS)
endif()
install(TARGETS xcore_core EXPORT xcoreCore)
install(DIRECTORY include/ DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/xcore")

if(NOT XCORE_BUILD_TESTS)
  return()
endif()

set(data_dir "XCORE_DATA_DIR=\"${PROJECT_SOURCE_DIR}/data\"")

add_library(xcore_reference STATIC
  test/accumulate_reference.cpp
  test/arrays.cpp
  test/exp_reference.cpp
  test/gemm_reference.cpp)
xcore_configure_target(xcore_reference)
target_include_directories(xcore_reference PUBLIC test include)
target_link_libraries(xcore_reference PUBLIC xcore::ts)

add_library(xcore_testers OBJECT
  test/accumulate_tester.cpp
  test/backend.cpp
  test/exp_tester.cpp
  test/gemm_tester.cpp
  test/minmax_tester.cpp
  test/test_main.cpp)
xcore_configure_target(xcore_testers)
target_compile_definitions(xcore_testers PRIVATE "${data_dir}")
target_link_libraries(xcore_testers PUBLIC xcore_core_objects xcore_kernels xcore_reference)

function(xcore_add_test_program name)
  add_executable(${name} ${objects} ${ARGN})
  xcore_configure_target(${name})
  target_link_libraries(${name} PRIVATE xcore_testers)
endfunction()

xcore_add_test_program(opencv_test_core
  test/test_accumulate.cpp
  test/test_accumulate_arguments.cpp
  test/test_exp.cpp
  test/test_gemm_arguments.cpp
  test/test_gemm_numerics.cpp
  test/test_gemm_overlap.cpp
  test/test_gemm_reference.cpp
  test/test_gemm_repeatability.cpp
  test/test_gemm_routes.cpp
  test/test_gemm_scratch.cpp
  test/test_gemm_strides.cpp
  test/test_gemm_tensor.cpp
  test/test_gemm_umat.cpp
  test/test_minmax.cpp
  test/test_minmax_arguments.cpp
  test/test_regression.cpp
  test/test_softmax.cpp
  test/test_softmax_arguments.cpp
  test/test_umat.cpp)
xcore_add_test_program(opencv_test_core_long test/test_large_arrays.cpp)

add_executable(opencv_perf_core
  perf/accumulate_benchmark.cpp
  perf/benchmark.cpp
  perf/blas.cpp
  perf/cublas.cpp
  perf/exp_benchmark.cpp
  perf/gemm_benchmark.cpp
  perf/library.cpp
  perf/minmax_benchmark.cpp
  perf/opencl/perf_accumulate.cpp
  perf/opencl/perf_exp.cpp
  perf/opencl/perf_gemm.cpp
  perf/opencl/perf_minmax.cpp
  perf/peaks.cpp
  perf/perf_accumulate.cpp
  perf/perf_exp.cpp
  perf/perf_gemm.cpp
  perf/perf_main.cpp
  perf/perf_minmax.cpp
  perf/xnnpack.cpp)
xcore_configure_target(opencv_perf_core)
target_include_directories(opencv_perf_core PRIVATE perf)
target_compile_definitions(opencv_perf_core PRIVATE "${data_dir}")
target_link_libraries(opencv_perf_core PRIVATE xcore::core xcore_reference ${XCORE_HIGHWAY} ${CMAKE_DL_LIBS})
# OpenCV's accumulate is there. xcore itself needs only core, so it is optional.
if(TARGET opencv_imgproc)
  target_link_libraries(opencv_perf_core PRIVATE opencv_imgproc)
  target_compile_definitions(opencv_perf_core PRIVATE XCORE_HAS_IMGPROC)
endif()

add_test(NAME accuracy COMMAND opencv_test_core)
add_test(NAME long_accuracy COMMAND opencv_test_core_long CONFIGURATIONS Long)
# With separate host and device memory, as on a discrete GPU.
add_test(NAME accuracy_with_copying COMMAND opencv_test_core --gtest_filter=*UMat*:*Overlap*opencl*)
set_tests_properties(accuracy_with_copying PROPERTIES
  ENVIRONMENT "OPENCV_OPENCL_BUFFER_FORCE_COPYING=1;OPENCV_TEST_DATA_PATH=;OPENCV_OPENCL_ENABLE_MEM_USE_HOST_PTR=0")
add_test(NAME sanity COMMAND opencv_perf_core --perf_min_samples=1 --perf_force_samples=1)
add_test(NAME comparison COMMAND opencv_perf_core --perf_impl=xcore,opencv,blas,cublas,xnnpack,peak
  --gtest_filter=*Overview/0:*Overview/7 --perf_rounds=1 --perf_force_samples=1)
# The project's own records, whatever the user's shell points at.
set_tests_properties(accuracy sanity comparison PROPERTIES ENVIRONMENT "OPENCV_TEST_DATA_PATH=")
