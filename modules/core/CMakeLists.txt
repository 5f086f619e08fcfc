# OpenCV's build comes here without passing through xcore's top folder.
if(NOT XCORE_OPENCV)
  include("${CMAKE_CURRENT_LIST_DIR}/in_opencv/Module.cmake")
  return()
endif()

add_subdirectory(src)

add_library(xcore_core $<TARGET_OBJECTS:xcore_core_objects> $<TARGET_OBJECTS:xcore_kernels>)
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
install(TARGETS xcore_core EXPORT xcoreCore)
install(DIRECTORY include/ DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/xcore")

if(NOT XCORE_BUILD_TESTS)
  return()
endif()

set(XCORE_MODULE_NAME core)
add_subdirectory(test)
add_subdirectory(perf)

# Apart, so that two cores can build their OpenCL programs at once.
set(products "Gemm*:Matmul*")
add_test(NAME accuracy_of_products COMMAND opencv_test_core "--gtest_filter=${products}")
add_test(NAME accuracy_of_others COMMAND opencv_test_core "--gtest_filter=-${products}")
add_test(NAME long_accuracy COMMAND opencv_test_core_long CONFIGURATIONS Long)
# With separate host and device memory, as on a discrete GPU.
add_test(NAME accuracy_with_copying COMMAND opencv_test_core --gtest_filter=*UMat*:*Overlap*opencl*)
set_tests_properties(accuracy_with_copying PROPERTIES
  ENVIRONMENT "OPENCV_OPENCL_BUFFER_FORCE_COPYING=1;OPENCV_TEST_DATA_PATH=;OPENCV_OPENCL_ENABLE_MEM_USE_HOST_PTR=0")
add_test(NAME sanity COMMAND opencv_perf_core --perf_min_samples=1 --perf_force_samples=1)
add_test(NAME comparison COMMAND opencv_perf_core --perf_impl=xcore,opencv,blas,cublas,xnnpack,peak
  --gtest_filter=*Overview/0:*Overview/7 --perf_rounds=1 --perf_force_samples=1)
add_test(NAME sweep COMMAND opencv_sweep_core --seed=1 --cases=30)
add_test(NAME long_sweep CONFIGURATIONS Long
  COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/perf/sweep/passes.sh" "${PROJECT_BINARY_DIR}")
set_tests_properties(long_sweep PROPERTIES TIMEOUT 3600 RUN_SERIAL ON)
# The project's own records, whatever the user's shell points at.
set_tests_properties(accuracy_of_others sanity comparison PROPERTIES ENVIRONMENT "OPENCV_TEST_DATA_PATH=")
