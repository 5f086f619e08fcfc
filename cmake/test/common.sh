# Sourced by the checks, whose argument is a folder to work in. Builds there are kept and reused.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=${1:?usage: $0 WORK_FOLDER [PART...]}
shift
mkdir -p "$work" && cd "$work" && work=$PWD

fail() {
  echo "$*" >&2
  exit 1
}

# LOG COMMAND...: its output is shown only if it fails.
logged() {
  "${@:2}" >"$1" 2>&1 || { tail -n 40 "$1" && fail "Failed, with its log in $work/$1: ${*:2}"; }
}

# FOLDER SOURCE OPTION...: all of it, or what $targets names.
build() {
  logged "$1.configure.log" cmake -G Ninja -B "$1" -S "${@:2}"
  logged "$1.build.log" cmake --build "$1" --target ${targets:-all}
}

# ALL_PARTS PART...: runs the function of each part that is named, or else all of them.
run_parts() {
  local part chosen="${*:2}"
  for part in ${chosen:-$1}; do
    echo "== $part"
    "$part"
  done
}
