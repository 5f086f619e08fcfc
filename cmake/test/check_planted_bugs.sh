#!/usr/bin/env bash
# Plants each bug of planted_bugs.txt in a copy of the tree, and sees that the tests notice.
#   check_planted_bugs.sh WORK_FOLDER [PATTERN]     only the lines that match the pattern
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
export OPENCV_TEST_DATA_PATH= OPENCV_TEST_REQUIRE_OPENCL=1
targets=opencv_test_core

mkdir -p source
rsync -rc --delete "$root"/{3rdparty,cmake,CMakeLists.txt,data,LICENSE,modules,samples} source
# One SIMD target, so that each build takes seconds.
rebuild() { build build source -DCMAKE_CXX_FLAGS_RELEASE="-O1 -march=native -DHWY_COMPILE_ONLY_STATIC"; }
passes() { build/bin/opencv_test_core --gtest_filter="$1" --gtest_fail_fast >"$2" 2>&1; }

bugs=$(grep -v '^#' "$root/cmake/test/planted_bugs.txt" | grep -e "${1:-}" | sed 's/ @ /\t/g')
rebuild
passes "$(cut -f 2 <<<"$bugs" | paste -s -d :)" unchanged.log || fail "The tests fail with no bug planted"

missed=0
while IFS=$'\t' read -r file filter right wrong; do
  file=modules/kernels/$file
  text=$(<"$root/$file")
  [[ $text == *"$right"* && $text != *"$right"*"$right"* ]] || fail "$file does not hold this once: $right"
  printf '%s\n' "${text/"$right"/"$wrong"}" >"source/$file"
  rebuild
  if passes "$filter" planted.log; then
    echo "MISSED in $file: $wrong"
    missed=$((missed + 1))
  else
    echo "caught in $file, by $(sed '/FAILED/q' planted.log | grep 'RUN  ' | tail -n 1 | cut -c 14-)"
  fi
  cp "$root/$file" "source/$file"
done <<<"$bugs"
((missed == 0))
