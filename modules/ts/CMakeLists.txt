include(../../3rdparty/HarnessDependencies.cmake)

# What needs neither OpenCV nor GoogleTest, so that results can be compared on any machine.
add_library(xcore_ts_results OBJECT
  src/common/files.cpp
  src/common/flags.cpp
  src/common/text.cpp
  src/compare/html.cpp
  src/compare/in_turns.cpp
  src/compare/judge.cpp
  src/compare/plots.cpp
  src/compare/verdicts.cpp
  src/results/json.cpp
  src/results/passes.cpp
  src/results/results.cpp
  src/results/statistics.cpp
  src/results/tables.cpp)
xcore_configure_target(xcore_ts_results)
target_include_directories(xcore_ts_results PUBLIC src)
target_include_directories(xcore_ts_results SYSTEM PRIVATE "${XCORE_JSON_INCLUDE_DIR}" "${XCORE_CLI11_INCLUDE_DIR}")

add_executable(opencv_perf_compare src/compare/main.cpp)
xcore_configure_target(opencv_perf_compare)
target_link_libraries(opencv_perf_compare PRIVATE xcore_ts_results)

add_library(xcore_ts STATIC
  $<TARGET_OBJECTS:xcore_ts_results>
  src/accuracy/fills.cpp
  src/accuracy/near.cpp
  src/accuracy/regions.cpp
  src/accuracy/stored.cpp
  src/accuracy/test_main.cpp
  src/common/arrays.cpp
  src/common/params.cpp
  src/common/record_file.cpp
  src/program/data_files.cpp
  src/program/definition.cpp
  src/program/devices.cpp
  src/program/settings.cpp
  src/program/start.cpp
  src/program/tags.cpp
  src/sanity/digest.cpp
  src/sanity/features.cpp
  src/sanity/sanity.cpp
  src/sanity/sanity_record.cpp
  src/timing/built_in_criteria.cpp
  src/timing/criteria.cpp
  src/timing/declarations.cpp
  src/timing/device_clock.cpp
  src/timing/loop.cpp
  src/timing/machine.cpp
  src/timing/options.cpp
  src/timing/outputs.cpp
  src/timing/perf_main.cpp
  src/timing/perf_test.cpp
  src/timing/preparation.cpp
  src/timing/probes.cpp
  src/timing/reporting.cpp
  src/timing/sampler.cpp
  src/timing/validation.cpp
  src/timing/warm_up.cpp)
add_library(xcore::ts ALIAS xcore_ts)
xcore_configure_target(xcore_ts)
target_compile_features(xcore_ts INTERFACE cxx_std_14)
target_include_directories(xcore_ts PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/xcore>")
target_include_directories(xcore_ts PRIVATE src)
target_link_libraries(xcore_ts PUBLIC ${XCORE_OPENCV} GTest::gtest PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(xcore_ts PROPERTIES EXPORT_NAME ts OUTPUT_NAME opencv_xcore_ts)

# OpenCV installs a ts of its own.
if(XCORE_IN_OPENCV)
  return()
endif()
install(TARGETS opencv_perf_compare)
install(TARGETS xcore_ts EXPORT xcoreTs)
install(DIRECTORY include/ DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/xcore")

add_subdirectory(test)
