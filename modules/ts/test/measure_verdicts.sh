#!/usr/bin/env bash
# Measures how often opencv_perf_compare is wrong on this machine. Run nothing else meanwhile.
# usage: measure_verdicts.sh BUILD_DIR files|programs TRIALS [flags for the perf program]
set -euo pipefail
build=$(cd "$1" && pwd) mode=$2 trials=$3 flags=("${@:4}")
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

for impl in plain slower; do
  printf '#!/usr/bin/env bash\nexec %q --perf_impl=%s "$@"\n' "$build/modules/ts/test/perf_planted" $impl >$impl
  chmod +x $impl
done

tally() {
  { "$build/bin/opencv_perf_compare" "${@:2}" 2>log || (($? == 1)); } | awk '/^Planted/ { print $NF }' >>"$1.verdicts"
}

for ((a = 0; a < trials; ++a)); do
  for impl in plain slower; do
    if [[ $mode == programs ]]; then
      tally $impl --run ./plain ./$impl -- "${flags[@]}"
    else
      ./$impl --json "$impl$a.json" "${flags[@]}" >log
    fi
  done
done
if [[ $mode == files ]]; then
  # Every pair, so that most are minutes apart.
  for before in plain*.json; do
    for after in *.json; do
      [[ $before == "$after" ]] || tally "${after%%[0-9]*}" "$before" "$after"
    done
  done
fi
for impl in plain slower; do
  echo "plain against $impl, $(wc -l <$impl.verdicts) cases:"
  awk '{ ++count[$1] } END { for (v in count) printf "  %6.2f%% %s\n", 100 * count[v] / NR, v }' $impl.verdicts | sort -rn
done
