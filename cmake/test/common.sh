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

# FOLDER PACKAGE...: from conda-forge.
environment() {
  [[ -f $1/complete ]] && return
  local conda
  conda=$(type -P micromamba mamba conda | head -n 1 || true)
  [[ $conda ]] || fail "This needs micromamba, mamba or conda, for conda-forge's ${*:2}"
  rm -rf "$1"
  logged "$1.log" "$conda" create -y -p "$work/$1" --override-channels -c conda-forge "${@:2}"
  touch "$1/complete"
}

# ALL_PARTS PART...: runs the function of each part that is named, or else all of them.
run_parts() {
  local part chosen="${*:2}"
  for part in ${chosen:-$1}; do
    echo "== $part"
    "$part"
  done
}
