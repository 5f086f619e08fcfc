add_executable(opencv_test_hal test_hal.cpp $<TARGET_OBJECTS:xcore_hal>
  $<TARGET_OBJECTS:xcore_core_objects> $<TARGET_OBJECTS:xcore_kernels>)
xcore_configure_target(opencv_test_hal)
target_link_libraries(opencv_test_hal PRIVATE xcore_hal xcore_testers)
add_test(NAME hal COMMAND opencv_test_hal)
