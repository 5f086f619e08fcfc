#!/usr/bin/env bash
# Builds and tests xcore on its own in what the usual build (OpenCV 4.6, OpenCL, Highway 1.0.3, GCC,
# shared) leaves out. conda's environments bring the newest Highway.
#   check_versions.sh WORK_FOLDER [PART...]
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# conda's OpenBLAS would spin beside OpenCV's threads.
export OPENBLAS_NUM_THREADS=1

# FOLDER EXPECTED_OPENCV OPTION...
check() {
  build "$1" "$root" -DXCORE_WARNINGS_AS_ERRORS=ON "${@:3}"
  grep -qF "OpenCV $2." "$1/Release/xcore.pc" || fail "$1 is not built with OpenCV $2"
  if grep -i warning "$1.configure.log" "$1.build.log"; then fail "$1 has warnings"; fi
  logged "$1.test.log" ctest --test-dir "$1" --output-on-failure --parallel 2
  grep 'tests passed' "$1.test.log"
}

clang=(-DCMAKE_C_COMPILER=clang-14 -DCMAKE_CXX_COMPILER=clang++-14)

opencv_4_6() {
  OPENCV_TEST_REQUIRE_OPENCL=1 check 4.6 4.6 "${clang[@]}" -DBUILD_SHARED_LIBS=OFF
}

opencv_4_13() {
  environment opencv4.13 'libopencv=4.13=headless*' libhwy
  check 4.13 4.13 "${clang[@]}" -DCMAKE_PREFIX_PATH="$work/opencv4.13" -DXCORE_WITH_OPENCL=OFF
}

opencv_5_0() {
  environment opencv5.0 libopencv=5.0 libhwy
  check 5.0 5.0 -DCMAKE_PREFIX_PATH="$work/opencv5.0" -DBUILD_SHARED_LIBS=OFF
}

subdirectory() {
  build subdirectory "$root/cmake/test/consumer" -DXCORE_SOURCE="$root" -DXCORE_WARNINGS_AS_ERRORS=ON -DXCORE_WITH_OPENCL=OFF
  subdirectory/consumer
}

run_parts "opencv_4_6 opencv_4_13 opencv_5_0 subdirectory" "$@"
