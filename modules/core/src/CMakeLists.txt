# The tests link these objects, not the library, since they steer routes through hidden symbols.
add_library(xcore_core_objects OBJECT
  accumulate.cpp
  dispatch.cpp
  gemm.cpp
  minmax.cpp
  peaks.cpp
  runtime.cpp
  softmax.cpp
  topk.cpp
  views.cpp)
if(XCORE_WITH_OPENCL)
  target_sources(xcore_core_objects PRIVATE umat_care.cpp)
endif()
xcore_configure_target(xcore_core_objects)
target_include_directories(xcore_core_objects PUBLIC ../include .)
target_link_libraries(xcore_core_objects PUBLIC xcore_kernels)
# Inside OpenCV, core may be the very library that these objects join.
if(NOT XCORE_IN_OPENCV)
  target_link_libraries(xcore_core_objects PUBLIC opencv_core)
endif()
if(BUILD_SHARED_LIBS)
  target_compile_definitions(xcore_core_objects PRIVATE CVAPI_EXPORTS)
endif()
