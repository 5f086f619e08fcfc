"""Says what xcore runs on, and times it beside its peers, after checking its results."""

import argparse
import statistics
import time
import timeit

import numpy as np

import opencv_xcore as xcore

from . import _cases
from ._cases import Call, Case, cv2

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


def check(case: Case) -> None:
    results = {}
    for name, call in case.calls.items():
        case.reset()
        results[name] = np.asarray(case.digest(call()), np.float64)
    for name, result in results.items():
        tolerance = 1e-4 * np.abs(result).max()
        if not np.abs(results["xcore"] - result).max() <= tolerance:
            raise SystemExit(f"{case.name}: the results of xcore and {name} differ")


def time_round(call: Call, seconds: float) -> list[float]:
    """Seconds for each call, from batches that are long enough for the clock."""
    timer = timeit.Timer(call)
    batch = max(1, int(2e-4 / min(timer.repeat(2, 1))))
    end = time.perf_counter() + seconds
    times = [timer.timeit(batch) / batch]
    while time.perf_counter() < end:
        times.append(timer.timeit(batch) / batch)
    return times


def measure(case: Case, rounds: int, seconds: float) -> dict[str, float]:
    """The median times. The implementations take turns."""
    times: dict[str, list[float]] = {name: [] for name in case.calls}
    for _ in range(rounds):
        for name, call in case.calls.items():
            times[name] += time_round(call, seconds)
            if ("gemm" in case.name or "matmul" in case.name) and name != "xcore":
                time.sleep(5 * seconds)  # a BLAS's threads spin for about 0.1 s after a call
    return {name: statistics.median(samples) for name, samples in times.items()}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m opencv_xcore", description=__doc__)
    parser.add_argument("--all", action="store_true", help="time every function, small and large")
    parser.add_argument(
        "--filter", default="", metavar="TEXT", help="only cases with this in their name"
    )
    parser.add_argument(
        "--check", action="store_true", help="check, and time each case only briefly"
    )
    options = parser.parse_args()
    rounds, seconds = (1, 0.0) if options.check else (3, 0.03)

    describe_machine()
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
