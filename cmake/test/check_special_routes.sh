#!/usr/bin/env bash
# What can be shown of gemm's special routes without their GPUs.
#   check_special_routes.sh WORK_FOLDER [PART...]
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# NAME ARCHITECTURE WORK_ITEMS RESIDENTS PROGRAM MACRO...: one row of ocl/device_table.cpp.
assemble() {
  local name=$1.$2 registers=$((65536 / ($3 * $4) / 8 * 8))
  printf %b "$(grep -o '0x..' "$programs/gemm_$5.cl.hpp" | tr -d '\n' | sed 's/0x/\\x/g')" >"$name.cl"
  logged "$name.log" clang-16 -x cl -cl-std=CL1.2 --target=nvptx64-nvidia-nvcl -march=sm_80 -O3 -S \
    -Xclang -finclude-default-header -Xclang -mlink-builtin-bitcode -Xclang /usr/lib/clc/nvptx64--nvidiacl.bc \
    $(printf -- '-D%s ' "${@:6}") "$name.cl" -o "$name.ptx"
  # The same edit as ocl/sm90a.cpp makes. Clang also drops the size of the work-group.
  sed -i "s#//sm90a ##; s/^\.target .*/.target $2/; s/^\.version .*/.version 8.7/" "$name.ptx"
  sed -i "0,/^)\$/s//) .reqntid $3, 1, 1 .maxnreg $((registers < 255 ? registers : 255))/" "$name.ptx"
  logged "$name.log" ptxas -v -arch="$2" "$name.ptx" -o "$name.cubin"
  echo "$name: $(grep -o -h -E '[0-9]+ (bytes spill stores|registers)' "$name.log" | paste -s -d ,)"
  if grep -E 'ignored|serialized|[0-9]{3} bytes spill' "$name.log"; then fail "$name would be slow"; fi
}

# The inline PTX assembles, and keeps its sums in registers.
ptx() {
  if ! command -v ptxas >/dev/null; then
    environment cuda cuda-nvcc-tools
    PATH=$work/cuda/bin:$PATH
  fi
  local programs=${XCORE_BUILD:-$root/build}/modules/kernels/generated architecture
  local split=(DOUBLE=0 BLOCK_BYTES=16768 EMULATES=0) small=(ROWS=64 COLS=64 ITEM_COLS=16)
  local doubles=(group_tiles DOUBLE=1 MMA_LAYOUT=1 COLS=64 DEPTH=8 ITEM_COLS=8)
  assemble pack sm_90 256 1 split_pack "${split[@]}" GROUP_SIZE=256
  assemble wgmma_large sm_90a 384 1 split_wgmma "${split[@]}" ROWS=128 COLS=128 ITEM_COLS=32 STAGES=3 FEEDERS=128
  assemble wgmma_small sm_90a 160 2 split_wgmma "${split[@]}" "${small[@]}" STAGES=3 FEEDERS=32
  for architecture in sm_80 sm_86 sm_90 sm_120; do
    assemble mma "$architecture" 128 2 split_mma "${split[@]}" "${small[@]}"
  done
  for architecture in sm_80:8 sm_90:16; do
    assemble doubles_large "${architecture%:*}" 128 2 "${doubles[@]}" ROWS=128 ITEM_ROWS=8 MMA_ROWS="${architecture#*:}"
    assemble doubles_small "${architecture%:*}" 128 3 "${doubles[@]}" ROWS=64 ITEM_ROWS=4 MMA_ROWS="${architecture#*:}"
  done
}

# A recent PoCL has Intel's subgroups, so there that kernel runs as it is.
subgroups() {
  environment pocl 'pocl-cpu>=7'
  rm -rf pocl/cache
  export OCL_ICD_VENDORS=$work/pocl/etc/OpenCL/vendors LD_PRELOAD=$work/pocl/lib/libstdc++.so.6 \
    POCL_CACHE_DIR=$work/pocl/cache POCL_LEAVE_KERNEL_COMPILER_TEMP_FILES=1 PATH=$work/pocl/bin:$PATH
  OPENCV_XCORE_SPECIAL_ROUTES=1 OPENCV_TEST_REQUIRE_OPENCL=1 OPENCV_TEST_DATA_PATH= logged subgroups.log \
    "${XCORE_BUILD:-$root/build}/bin/opencv_test_core" --gtest_filter='*opencl_intel'
  grep -E '^OpenCL|PASSED' subgroups.log
  grep -rqs sub_group_broadcast pocl/cache --include='*.bc' --include='*.so' || fail "The subgroups were emulated"
}

run_parts "ptx subgroups" "$@"
