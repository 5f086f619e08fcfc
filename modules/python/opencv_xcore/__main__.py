"""Says what xcore runs on, and times it beside its peers, after checking its results."""

import argparse

import numpy as np

import opencv_xcore as xcore

from . import _cases
from ._cases import cv2
from ._sweep import sweep
from ._timing import check, measure

PEERS = ("cv2", "numpy", "scipy", "skimage")


def describe_machine() -> None:
    xcore.minMaxLoc(np.zeros((1, 1), np.float32))
    peers = filter(None, map(_cases.optional_module, PEERS))
    print("opencv_xcore", xcore.__version__)
    print("SIMD target:", xcore.lastPath().rsplit("/", 1)[1])
    print("Threads:", xcore.getNumThreads())
    if not cv2:
        device = "none, since cv2 is not installed"
    elif not cv2.ocl.useOpenCL():
        device = "none in use by cv2 (OPENCV_OPENCL_DEVICE=:CPU: would select a CPU's)"
    else:
        device = cv2.ocl.Device.getDefault().name()
    print("OpenCL device:", device)
    print("Peers:", ", ".join(f"{m.__name__} {m.__version__}" for m in peers))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m opencv_xcore", description=__doc__)
    parser.add_argument("--all", action="store_true", help="time every function, small and large")
    parser.add_argument(
        "--filter", default="", metavar="TEXT", help="only cases with this in their name"
    )
    parser.add_argument(
        "--check", action="store_true", help="check, and time each case only briefly"
    )
    parser.add_argument(
        "--sweep", type=int, metavar="SEED", help="time random problems, and print the worst first"
    )
    parser.add_argument("--cases", type=int, default=300, help="how many the sweep draws")
    options = parser.parse_args()
    rounds, seconds = (1, 0.0) if options.check else (3, 0.03)

    describe_machine()
    if options.sweep is not None:
        sweep(options.sweep, options.cases, options.filter)
        return
    print(f"\n{'':48}{'xcore, us':>10}" + "".join(f"{'times ' + peer:>14}" for peer in PEERS))
    cases = _cases.everything() if options.all or options.filter else _cases.overview()
    is_empty = True
    for case in cases:
        if options.filter not in case.name:
            continue
        is_empty = False
        check(case)
        times = measure(case, rounds, seconds)
        ratios = (f"{times[peer] / times['xcore']:.2f}" if peer in times else "" for peer in PEERS)
        row = f"{case.name:48}{times['xcore'] * 1e6:10.2f}" + "".join(f"{r:>14}" for r in ratios)
        print(row.rstrip(), flush=True)
    if is_empty:
        parser.error(f"no case has {options.filter!r} in its name")


if __name__ == "__main__":
    main()
