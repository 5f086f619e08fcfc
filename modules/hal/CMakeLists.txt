add_library(xcore_hal OBJECT
  src/gemm.cpp
  src/minmax.cpp
  src/report.cpp)
xcore_configure_target(xcore_hal)
target_include_directories(xcore_hal PUBLIC include)
target_link_libraries(xcore_hal PRIVATE xcore_kernels)

if(XCORE_BUILD_TESTS)
  add_subdirectory(perf)
  add_subdirectory(test)
endif()
