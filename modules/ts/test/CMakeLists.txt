add_executable(opencv_test_ts
  test_accuracy.cpp
  test_compare.cpp
  test_files.cpp
  test_loop.cpp
  test_options.cpp
  test_params.cpp
  test_preparation.cpp
  test_results.cpp
  test_sanity.cpp
  test_stopping.cpp)
xcore_configure_target(opencv_test_ts)
target_include_directories(opencv_test_ts PRIVATE ../src)
target_include_directories(opencv_test_ts SYSTEM PRIVATE "${XCORE_JSON_INCLUDE_DIR}")
target_compile_definitions(opencv_test_ts PRIVATE "XCORE_TS_TEST_DIR=\"${CMAKE_CURRENT_SOURCE_DIR}\"")
target_link_libraries(opencv_test_ts PRIVATE xcore::ts Threads::Threads)
add_test(NAME harness COMMAND opencv_test_ts)

foreach(program accuracy_specimen perf_specimen perf_planted)
  add_executable(${program} ${program}.cpp)
  xcore_configure_target(${program})
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  target_link_libraries(${program} PRIVATE xcore::ts)
endforeach()

add_test(NAME harness_perf_program COMMAND "${CMAKE_COMMAND}"
  "-DPROGRAM=$<TARGET_FILE:perf_specimen>" "-DCOMPARE=$<TARGET_FILE:opencv_perf_compare>"
  "-DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/perf-files" -P "${CMAKE_CURRENT_SOURCE_DIR}/RunPerfSpecimen.cmake")
set_tests_properties(harness_perf_program PROPERTIES RUN_SERIAL ON)
add_test(NAME harness_accuracy_program COMMAND "${CMAKE_COMMAND}"
  "-DPROGRAM=$<TARGET_FILE:accuracy_specimen>"
  "-DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/accuracy-files" -P "${CMAKE_CURRENT_SOURCE_DIR}/RunAccuracySpecimen.cmake")
add_test(NAME long_upstream_sources CONFIGURATIONS Long COMMAND "${CMAKE_COMMAND}"
  "-DBUILD_DIR=${PROJECT_BINARY_DIR}" "-DDATA=${PROJECT_SOURCE_DIR}/data"
  "-DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/upstream-files" -P "${CMAKE_CURRENT_SOURCE_DIR}/RunUpstream.cmake")
