#!/usr/bin/env bash
# Builds the OpenCV in OPENCV_SOURCE with the extra module and the HAL, and tests and times them.
#   check_in_opencv.sh WORK_FOLDER [PART...]
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
[[ -d ${OPENCV_SOURCE:-}/modules/core ]] ||
  fail "Set OPENCV_SOURCE to a source tree of OpenCV; ./run long does so on Debian."
python=/usr/bin/python3
export OPENCV_TEST_DATA_PATH= OPENCV_OPENCL_DEVICE=${OPENCV_OPENCL_DEVICE:-:CPU:}
export OPENCV_TEST_REQUIRE_OPENCL=1

flags=(-DOPENCV_EXTRA_MODULES_PATH="$root/modules" -DOpenCV_HAL_DIR="$root/modules/hal")
bare=(-DBUILD_TESTS=OFF -DBUILD_PERF_TESTS=OFF)

# FOLDER MODULES OPTION...: without what needs a download, or is missing from Debian's tree.
build_opencv() {
  local part off=()
  for part in ADE AVIF FFMPEG GSTREAMER GTK IPP ITT JASPER JPEG LAPACK OPENEXR OPENJPEG PNG PROTOBUF \
    QUIRC TIFF UNIFONT WEBP; do off+=("-DWITH_$part=OFF"); done
  build "$1" "$OPENCV_SOURCE" -DBUILD_LIST="$2" -DCMAKE_INSTALL_PREFIX="$work/$1.prefix" "${off[@]}" \
    -DBUILD_opencv_apps=OFF -DOPENCL_INCLUDE_DIR=/usr/include -DXCORE_WARNINGS_AS_ERRORS=ON "${@:3}"
  logged "$1.install.log" cmake --install "$1"
}

# FOLDER
link_against() {
  build "$1.consumer" "$root/cmake/test/consumer" -DCMAKE_PREFIX_PATH="$work/$1.prefix"
  OPENCV_XCORE_HAL_REPORT=1 logged "$1.consumer.log" "$1.consumer/consumer"
  grep -q '^xcore HAL' "$1.consumer.log" || fail "$1 has no HAL"
}

module() {
  build_opencv both core,imgproc,ts,python3,xcore "${flags[@]}" -DBUILD_DOCS=ON \
    -DPYTHON3_EXECUTABLE=$python -DOPENCV_PYTHON3_INSTALL_PATH=python
  link_against both
  PYTHONPATH=both.prefix/python $python -B "$root/modules/core/misc/python/test/test_xcore.py"
  logged test_xcore.log both/bin/opencv_test_xcore --gtest_filter='-*opencl_a*:*opencl_g*:*opencl_h*:*cpu128:*cpu256'
  logged perf_xcore.log both/bin/opencv_perf_xcore --gtest_filter='*Overview*' --perf_force_samples=1
  grep -h PASSED test_xcore.log perf_xcore.log

  logged doxygen.log cmake --build both --target doxygen
  grep -q minMaxLocAll both/doc/doxygen/html/*/*/group__xcore.html || fail "Doxygen left the module out"
  if grep 'xcore.*warning' doxygen.log; then fail "Doxygen warns of the module"; fi
}

other_forms() {
  local quick=("${flags[@]}" "${bare[@]}" -DCPU_DISPATCH= -DCMAKE_CXX_FLAGS_RELEASE=-O1)
  build_opencv static core,xcore "${quick[@]}" -DBUILD_SHARED_LIBS=OFF
  link_against static
  build_opencv world core,xcore,world "${quick[@]}" -DBUILD_opencv_world=ON -DWITH_OPENCL=OFF \
    -DBUILD_opencv_imgcodecs=OFF -DBUILD_opencv_highgui=OFF
  link_against world
  if grep -q clCreateKernel world/3rdparty/lib/libxcore_bundle.a; then fail "xcore has OpenCL though OpenCV has none"; fi
}

# Each program of `both` loads the other core if that is first on the path.
hal() {
  build_opencv plain core "${bare[@]}"
  local core
  for core in plain both; do
    LD_LIBRARY_PATH=$core/lib OPENCV_XCORE_HAL_REPORT=1 OPENCV_OPENCL_DEVICE=disabled \
      both/bin/opencv_test_core >"$core.upstream.log" 2>&1 || true
    grep -q '^\[  PASSED  ]' "$core.upstream.log" || fail "OpenCV's tests ended early: see $work/$core.upstream.log"
    sed -n 's/^\[       OK ] \([^ ]*\).*/\1/p' "$core.upstream.log" | sort >"$core.passed"
    echo "$core: $(wc -l <"$core.passed") of OpenCV's tests pass. These do not:"
    sed -n 's/^\[  FAILED  ] \([^ ,]*\).* ms)$/  \1/p' "$core.upstream.log"
  done
  if comm -23 plain.passed both.passed | grep .; then fail "Those pass only without the HAL"; fi
  if grep '^xcore HAL' plain.upstream.log; then fail "The plain build has the HAL"; fi
  grep '^xcore HAL: served [1-9][0-9]* gemm and [1-9]' both.upstream.log || fail "The HAL served no call"
}

# The plain core's results are the records that the HAL's must meet. No time fails this.
timing() {
  logged timing.build.log cmake --build both --target opencv_perf_hal opencv_perf_compare
  local core
  local -x OPENCV_TEST_DATA_PATH=$work/records
  rm -rf records && mkdir records
  for core in plain both; do
    printf '#!/bin/sh\nLD_LIBRARY_PATH=%q exec %q "$@"\n' "$work/$core/lib" "$work/both/bin/opencv_perf_hal" >"time_$core"
    chmod +x "time_$core"
  done
  logged records.log ./time_plain --perf_write_sanity --perf_force_samples=1
  logged sanity.log ./time_both --perf_force_samples=1
  both/bin/opencv_perf_compare --run ./time_plain ./time_both --max-rounds 5 --html hal.html \
    -- --perf_min_samples=3 || (($? == 1))
}

run_parts "module other_forms hal timing" "$@"
