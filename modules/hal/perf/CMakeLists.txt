add_executable(opencv_perf_hal perf_hal.cpp)
xcore_configure_target(opencv_perf_hal)
target_link_libraries(opencv_perf_hal PRIVATE xcore::ts)
