#!/usr/bin/env bash
# Installs the package from a wheel, an sdist and a git URL, beside each kind of cv2, and tests each.
# Then runs the wheel in a bare Debian root. It needs root, debootstrap and python3-opencv, and
# takes the last commit, not the working tree.
#   check_installs.sh WORK_FOLDER
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../.." && pwd)
work=${1:?usage: check_installs.sh WORK_FOLDER}
python=/usr/bin/python3  # the one that Debian's cv2 is for
unset PYTHONPATH
export PIP_QUIET=1 PIP_DISABLE_PIP_VERSION_CHECK=1
rm -rf "$work" && mkdir -p "$work" && cd "$work"

git clone -q "$root" source
"$python" -m venv tools
tools/bin/pip install build
tools/bin/python -m build --quiet --sdist --outdir . source
# pip install does this with each, and then installs the result.
tools/bin/pip wheel --no-deps -w wheel ./source
tools/bin/pip wheel --no-deps -w sdist ./opencv_xcore-*.tar.gz
tools/bin/pip wheel --no-deps -w git "git+file://$work/source"

# NAME CV2_MAJOR NUMPY_MAJOR VENV_OPTION PACKAGE...
check_beside() {
  "$python" -m venv ${4:+"$4"} "$1"
  "$1/bin/pip" install pytest hypothesis "${@:5}"
  for way in wheel sdist git; do
    echo "== from the $way, with $1"
    "$1/bin/pip" install "$way"/*.whl
    "$1/bin/python" - "$2" "$3" <<'PYTHON'
import importlib.util, sys, numpy
cv2 = __import__("cv2").__version__[0] if importlib.util.find_spec("cv2") else "none"
assert [cv2, numpy.__version__[0]] == sys.argv[1:], (cv2, numpy.__version__)
PYTHON
    OPENCV_TEST_REQUIRE_OPENCL=$([[ $2 == none ]] || echo 1) \
      "$1/bin/python" -m pytest -q -rfE source/modules/python/test | tail -n 5
    "$1/bin/pip" uninstall -y opencv-xcore
  done
}
check_beside pypi5-numpy2 5 2 "" 'opencv-python-headless>=5'
check_beside pypi4-numpy1 4 1 "" 'opencv-python-headless<4.12' 'numpy<2'
check_beside debian-numpy1 4 1 --system-site-packages
check_beside numpy2 none 2 "" 'numpy>=2'
check_beside numpy1 none 1 "" 'numpy<2'

echo "== in a root with only Python"
debootstrap --variant=minbase --include=python3 "$(. /etc/os-release && echo "$VERSION_CODENAME")" bare >debootstrap.log
if find bare/usr -name 'libhwy*' -o -name 'libtbb*' -o -name 'libOpenCL*' | grep .; then exit 1; fi
tools/bin/pip install --target bare/site wheel/*.whl
PYTHONPATH=/site chroot bare "$python" -m opencv_xcore --all --check | sed -n 1,5p
