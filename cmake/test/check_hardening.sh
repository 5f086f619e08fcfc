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

# FOLDER SANITIZERS: inline checks, and those of scopes, would make the kernels take many times as
# long to compile. SSSE3 runs the code of SSE4.
build_sanitized() {
  build "$1" "$root" -DCMAKE_CXX_FLAGS_RELEASE="-O1 -g1 -DHWY_DISABLED_TARGETS=HWY_SSSE3" \
    -DCMAKE_CXX_FLAGS="-fsanitize=$2 -fno-sanitize-recover=all -fno-sanitize-address-use-after-scope \
      --param=asan-instrumentation-with-call-threshold=1000"
}

# PoCL's compiler leaks, so leaks are looked for without a device.
address() {
  build_sanitized address address,undefined
  OPENCV_OPENCL_DEVICE=disabled run_tests address_host '*' address/bin/opencv_test_core
  OPENCV_OPENCL_DEVICE=disabled run_tests address_hal '*' address/bin/opencv_test_hal
  ASAN_OPTIONS=detect_leaks=0 OPENCV_TEST_REQUIRE_OPENCL=1 \
    run_tests address_device '-*/cpu_*:*cpu256:*cpu128:*compact:*ampere' address/bin/opencv_test_core
}

# Threads work alike on every SIMD target, so one stands for all.
threads() {
  targets=opencv_test_core build_sanitized threads thread
  local -x TSAN_OPTIONS=halt_on_error=1:ignore_noninstrumented_modules=1
  OPENCV_OPENCL_DEVICE=disabled run_tests threads_host \
    '*Thread*:*Rules.Any*:*OneLongRow*:*InOneSlice*:*LargeFactors*-*/cpu_S*:*/cpu_AVX3*:*/cpu_EMU*' threads/bin/opencv_test_core
  OPENCV_TEST_REQUIRE_OPENCL=1 run_tests threads_device '*Thread*-*/*' threads/bin/opencv_test_core
}

# It sees races and stray accesses that PoCL hides. It interprets the kernels, so arrays are small.
under_oclgrind() {
  local class filter=
  for class in cpu512 gpu; do
    filter+=$(printf "%s*/opencl_$class:" Regression Peaks.APlateau Peaks.AsMany Peaks.ASnake TopK.Channels \
      TopK.AnOutput TopK.EveryAxis TopK.TheBestOf Matmul.EveryType Matmul.Batches)
  done
  OPENCV_TEST_REQUIRE_OPENCL=1 OPENCV_OPENCL_DEVICE=:GPU: OPENCV_OPENCL_RUNTIME=/usr/lib/oclgrind/liboclgrind-rt.so \
    run_tests oclgrind "$filter" oclgrind --data-races "${XCORE_BUILD:-$root/build}/bin/opencv_test_core"
  grep -q '^OpenCL: Oclgrind' oclgrind.0.log || fail "Another device ran the tests"
  if grep -E -A 12 -m 3 'Invalid |data race|divergence|FATAL' oclgrind.[01].log; then fail "Oclgrind found a fault"; fi
}

aarch64() {
  local system=$work/arm64 libraries=$work/arm64/usr/lib/aarch64-linux-gnu package target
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
  targets=opencv_test_core build aarch64 "$root" -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DXCORE_WITH_OPENCL=OFF \
    -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DXCORE_WARNINGS_AS_ERRORS=ON \
    -DOpenCV_DIR="$system" -DCMAKE_PREFIX_PATH="$system/usr" -DCMAKE_CXX_FLAGS_RELEASE=-O2 \
    -DXCORE_JSON_INCLUDE_DIR="$work/headers" -DXCORE_CLI11_INCLUDE_DIR="$work/headers" \
    -DCMAKE_EXE_LINKER_FLAGS=-Wl,--allow-shlib-undefined
  local qemu=(qemu-aarch64 -cpu max,sve-default-vector-length=32 -L "$system"
    -E "LD_LIBRARY_PATH=$libraries:$libraries/blas:$libraries/lapack")
  # Emulation is seventy times slower, so the longest tests are left out, and one whose sparse
  # terabytes qemu cannot map. SVE2 runs SVE's code.
  run_tests aarch64 "-$(printf '*%s*:' cpu_SVE2 RmsError LargerThanItsBlocks AllFlagsAcross ScratchIsBounded TenMillion \
    LongSums SmallIntegers OnSmallShapes MoreElementsThan FarApart PassesOver)" "${qemu[@]}" aarch64/bin/opencv_test_core
  for target in NEON SVE SVE_256; do
    grep -q "OK.*/cpu_$target " aarch64.[01].log || fail "No test ran on $target"
  done
}

run_parts "address threads under_oclgrind aarch64" "$@"
