#!/usr/bin/env bash
# Runs the accuracy tests under AddressSanitizer and UBSan, and under Oclgrind.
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

# PoCL's compiler leaks, so leaks are looked for without a device.
address() {
  build address "$root" -DCMAKE_CXX_FLAGS="-fsanitize=address,undefined -fno-sanitize-recover=all" \
    -DCMAKE_CXX_FLAGS_RELEASE="-O1 -g1"
  OPENCV_OPENCL_DEVICE=disabled run_tests address_host '*' address/bin/opencv_test_core
  OPENCV_OPENCL_DEVICE=disabled run_tests address_hal '*' address/bin/opencv_test_hal
  ASAN_OPTIONS=detect_leaks=0 OPENCV_TEST_REQUIRE_OPENCL=1 \
    run_tests address_device '-*/cpu_*:*cpu256:*cpu128:*compact:*ampere' address/bin/opencv_test_core
}

# It sees races and stray accesses that PoCL hides. It interprets the kernels, so arrays are small.
under_oclgrind() {
  local class filter=
  for class in cpu512 gpu; do
    filter+=$(printf "%s*/opencl_$class:" Regression Peaks.APlateau Peaks.AsMany Peaks.ASnake TopK.Channels \
      TopK.AnOutput Matmul.EveryType Matmul.Batches)
  done
  OPENCV_TEST_REQUIRE_OPENCL=1 OPENCV_OPENCL_DEVICE=:GPU: OPENCV_OPENCL_RUNTIME=/usr/lib/oclgrind/liboclgrind-rt.so \
    run_tests oclgrind "$filter" oclgrind --data-races "${XCORE_TEST_PROGRAM:-$root/build/bin/opencv_test_core}"
  grep -q '^OpenCL: Oclgrind' oclgrind.0.log || fail "Another device ran the tests"
  if grep -E -A 12 -m 3 'Invalid |data race|divergence|FATAL' oclgrind.[01].log; then fail "Oclgrind found a fault"; fi
}

run_parts "address under_oclgrind" "$@"
