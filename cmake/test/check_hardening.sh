#!/usr/bin/env bash
# Runs the accuracy tests under the sanitizers, under Oclgrind, and on emulated AArch64.
#   check_hardening.sh WORK_FOLDER [PART...]
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
export OPENCV_TEST_DATA_PATH=
targets="opencv_test_core opencv_test_hal"

# NAME FILTER COMMAND...: a GoogleTest program, in two halves at once.
run_tests() {
  local half pids=()
  for half in 0 1; do
    GTEST_TOTAL_SHARDS=2 GTEST_SHARD_INDEX=$half logged "$1.$half.log" "${@:3}" --gtest_filter="$2" &
    pids+=($!)
  done
  wait "${pids[0]}"
  wait "${pids[1]}"
  grep -h 'PASSED  . [1-9]' "$1".[01].log || fail "$1 ran no test"
}

# FOLDER SANITIZERS
build_sanitized() {
  build "$1" "$root" -DCMAKE_CXX_FLAGS="-fsanitize=$2 -fno-sanitize-recover=all" -DCMAKE_CXX_FLAGS_RELEASE="-O1 -g1"
}

# PoCL's compiler leaks, so leaks are looked for without a device.
address() {
  build_sanitized address address,undefined
  OPENCV_OPENCL_DEVICE=disabled run_tests address_host '*' address/bin/opencv_test_core
  OPENCV_OPENCL_DEVICE=disabled run_tests address_hal '*' address/bin/opencv_test_hal
  ASAN_OPTIONS=detect_leaks=0 OPENCV_TEST_REQUIRE_OPENCL=1 \
    run_tests address_device '-*/cpu_*:*cpu256:*cpu128:*compact:*ampere' address/bin/opencv_test_core
}

# Tests that share work among threads force that, whatever its size.
threads() {
  build_sanitized threads thread
  export TSAN_OPTIONS=halt_on_error=1:ignore_noninstrumented_modules=1
  OPENCV_TEST_REQUIRE_OPENCL=1 run_tests threads '*Thread*:*/cpu_AVX2-*/opencl_*:*/cpu_S*' threads/bin/opencv_test_core
  run_tests threads_hal '*' threads/bin/opencv_test_hal
}

# It interprets the kernels, so it gets the tests with small arrays.
oclgrind() {
  targets=opencv_test_core build plain "$root" -DCMAKE_CXX_FLAGS_RELEASE=-O1
  local class filter=
  for class in cpu512 gpu; do
    filter+=$(printf "%s*/opencl_$class:" Regression Rules.AnyView Peaks.APlateau Peaks.ASnake TopK.EveryAxis \
      TopK.AnOutput Matmul.EveryType Matmul.Batches)
  done
  OPENCV_TEST_REQUIRE_OPENCL=1 OPENCV_OPENCL_DEVICE=:GPU: OPENCV_OPENCL_RUNTIME=$(dpkg -L liboclgrind-21.10 | grep 'liboclgrind-rt.so$') \
    run_tests oclgrind "${filter}GemmTensor.Blocks*hopper" env oclgrind --data-races --local-mem-size 131072 plain/bin/opencv_test_core
  if grep -E -A 12 -m 3 'Invalid |data race|divergence|FATAL' oclgrind.[01].log; then fail "Oclgrind found a fault"; fi
}

aarch64() {
  local system=$work/arm64 libraries=$work/arm64/usr/lib/aarch64-linux-gnu package
  if [[ ! -f $system/OpenCVConfig.cmake ]]; then
    logged debootstrap.log debootstrap --download-only --arch=arm64 --variant=minbase \
      --include=libopencv-core-dev,libhwy-dev,libgtest-dev "$(. /etc/os-release && echo "$VERSION_CODENAME")" "$system"
    for package in "$system"/var/cache/apt/archives/{lib,zlib}*.deb; do dpkg -x "$package" "$system"; done
    # Debian's own file is in the package that needs every module.
    cat >"$system/OpenCVConfig.cmake" <<CMAKE
set(OpenCV_VERSION $(dpkg-query -W -f='${Version}' libopencv-core-dev | cut -d+ -f1))
add_library(opencv_core SHARED IMPORTED)
set_target_properties(opencv_core PROPERTIES IMPORTED_LOCATION $libraries/libopencv_core.so
  INTERFACE_INCLUDE_DIRECTORIES "$system/usr/include/opencv4")
CMAKE
  fi
  # The rest of /usr/include is not for this processor.
  mkdir -p headers && ln -sf /usr/include/{nlohmann,CLI} headers
  build aarch64 "$root" -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DXCORE_WITH_OPENCL=OFF \
    -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DXCORE_WARNINGS_AS_ERRORS=ON \
    -DOpenCV_DIR="$system" -DCMAKE_PREFIX_PATH="$system/usr" -DCMAKE_CXX_FLAGS_RELEASE=-O2 \
    -DXCORE_JSON_INCLUDE_DIR="$work/headers" -DXCORE_CLI11_INCLUDE_DIR="$work/headers" \
    -DCMAKE_EXE_LINKER_FLAGS=-Wl,--allow-shlib-undefined
  local qemu=(qemu-aarch64 -L "$system" -E "LD_LIBRARY_PATH=$libraries:$libraries/blas:$libraries/lapack")
  run_tests aarch64 '*' "${qemu[@]}" -cpu max,sve-default-vector-length=32 aarch64/bin/opencv_test_core
}

run_parts "address threads oclgrind aarch64" "$@"
