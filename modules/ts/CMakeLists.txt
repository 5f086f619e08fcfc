add_library(xcore_ts STATIC
  src/comparison.cpp
  src/devices.cpp
  src/options.cpp
  src/params.cpp
  src/perf_main.cpp
  src/perf_test.cpp
  src/sampler.cpp
  src/sanity.cpp
  src/sanity_file.cpp
  src/sanity_record.cpp
  src/validation.cpp
  src/warmup.cpp)
add_library(xcore::ts ALIAS xcore_ts)
xcore_configure_target(xcore_ts)
target_compile_features(xcore_ts INTERFACE cxx_std_14)
target_include_directories(xcore_ts PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/xcore>")
target_link_libraries(xcore_ts PUBLIC opencv_core GTest::gtest)
set_target_properties(xcore_ts PROPERTIES EXPORT_NAME ts OUTPUT_NAME opencv_xcore_ts)
install(TARGETS xcore_ts EXPORT xcoreTs)
install(DIRECTORY include/ DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/xcore")

add_executable(opencv_test_ts
  test/test_comparison.cpp
  test/test_options.cpp
  test/test_params.cpp
  test/test_sampler.cpp
  test/test_sanity.cpp
  test/test_warmup.cpp)
xcore_configure_target(opencv_test_ts)
target_include_directories(opencv_test_ts PRIVATE src)
target_link_libraries(opencv_test_ts PRIVATE xcore::ts GTest::gtest_main)
add_test(NAME harness COMMAND opencv_test_ts)

add_executable(perf_specimen test/perf_specimen.cpp)
xcore_configure_target(perf_specimen)
set_target_properties(perf_specimen PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(perf_specimen PRIVATE xcore::ts)
add_test(NAME harness_program COMMAND "${CMAKE_COMMAND}"
  "-DPROGRAM=$<TARGET_FILE:perf_specimen>" "-DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/records"
  -P "${CMAKE_CURRENT_SOURCE_DIR}/test/RunSpecimen.cmake")
