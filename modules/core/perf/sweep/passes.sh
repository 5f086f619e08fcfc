#!/usr/bin/env bash
# Runs the sweep through each interface. It fails if a result is wrong, and only prints the times.
#   passes.sh BUILD_FOLDER [SEED]
set -euo pipefail
build=${1:?usage: passes.sh BUILD_FOLDER [SEED]} seed=${2:-$((RANDOM + 1))}
unset OPENBLAS_CORETYPE OPENBLAS_L2_SIZE
export POCL_AFFINITY=${POCL_AFFINITY:-1} PYTHONPATH=$build/python

# TITLE FLAG...: each pass has a seed of its own.
pass() {
  printf '\n== %s\n' "$1"
  "$build/bin/opencv_sweep_core" --seed=$((seed++)) "${@:2}"
}

on_host() {
  pass "Mat, $1"
  OPENBLAS_NUM_THREADS=1 pass "Mat, $1, one thread" --threads=1
  printf '\n== Python, %s\n' "$1"
  "$build/venv/bin/python" -m opencv_xcore --sweep $((seed++))
}

on_host "every instruction set"
pass "Ten times the input" --scaling --cases=150
pass UMat --umat --cases=100
if grep -qs avx512f /proc/cpuinfo; then
  export OPENCV_CPU_DISABLE=AVX512F,AVX512-SKX OPENCV_IPP=avx2 OPENBLAS_CORETYPE=Haswell \
    NPY_DISABLE_CPU_FEATURES='X86_V4 AVX512_ICL AVX512_SPR'
  # OpenBLAS 0.3.34 crashes in its Haswell kernel on Zen 5, so the system's serves.
  unset XCORE_BLAS
  on_host AVX2
fi
