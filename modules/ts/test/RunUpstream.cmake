# Script: installs BUILD_DIR, and against that builds and runs perf tests from OpenCV's own source
# tree, OPENCV_SOURCE, as they are. DATA has xcore's records, which include OpenCV's gemm cases.
if(NOT EXISTS "$ENV{OPENCV_SOURCE}/modules/core/perf")
  message(FATAL_ERROR "Set OPENCV_SOURCE to a source tree of OpenCV 4; ./run long does so on Debian.")
endif()
set(upstream "$ENV{OPENCV_SOURCE}/modules")
include("${CMAKE_CURRENT_LIST_DIR}/Expect.cmake")

file(READ "${upstream}/core/perf/opencl/perf_gemm.cpp" gemm)
string(REPLACE "namespace opencv_test" "namespace cvtest" gemm "${gemm}")
file(WRITE "${FOLDER}/project/opencl/old_style.cpp" "${gemm}")
file(COPY "${upstream}/core/perf/perf_precomp.hpp" DESTINATION "${FOLDER}/project")
file(WRITE "${FOLDER}/project/CMakeLists.txt" "
cmake_minimum_required(VERSION 3.18)
project(upstream CXX)
find_package(xcore REQUIRED COMPONENTS ts)
link_libraries(xcore::ts)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY \"$<1:${FOLDER}>\")
set(perf \"${upstream}/core/perf\")
add_executable(new_style \${perf}/perf_main.cpp \${perf}/perf_minmaxloc.cpp \${perf}/opencl/perf_gemm.cpp \${perf}/opencl/perf_arithm.cpp)
add_executable(old_style \${perf}/perf_main.cpp opencl/old_style.cpp)
")

set(PROGRAM "${CMAKE_COMMAND}")
expect(0 "" --install "${BUILD_DIR}" --prefix "${FOLDER}/prefix")
expect(0 "" -S "${FOLDER}/project" -B "${FOLDER}/build" "-DCMAKE_PREFIX_PATH=${FOLDER}/prefix")
expect(0 "" --build "${FOLDER}/build" --parallel 2)
file(COPY "${DATA}/perf" DESTINATION "${FOLDER}")

set(once --perf_min_samples=1 --perf_force_samples=1)
set(PROGRAM "${FOLDER}/old_style")
expect(0 "PASSED  . 24 tests" ${once})
set(PROGRAM "${FOLDER}/new_style")
expect(0 "PASSED  . 6 tests" --gtest_param_filter=*640x640*32FC2* "--gtest_output=xml:${FOLDER}/gemm.xml")
set(others --gtest_filter=-*Gemm* --gtest_param_filter=*640x480*:*127x61*)
expect(0 "stored in" ${others} ${once} --perf_write_sanity)
expect(0 "PASSED  . [0-9][0-9][0-9] tests" ${others})

file(READ "${FOLDER}/gemm.xml" report)
file(WRITE "${FOLDER}/again.xml" "${report}")
set(PROGRAM python3)
expect(0 "Gemm::OCL_GemmFixture::.640x640, 0, 32FC2. +[0-9.]+ +[0-9.]+ +1.00"
  -B "${upstream}/ts/misc/summary.py" "${FOLDER}/gemm.xml" "${FOLDER}/again.xml")
