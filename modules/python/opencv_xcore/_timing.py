"""Checks a case's results, and times its implementations."""

import statistics
import time
import timeit

import numpy as np

from ._cases import Call, Case


def check(case: Case) -> None:
    results = {}
    for name, call in case.calls.items():
        case.reset()
        results[name] = np.asarray(case.digest(call()), np.float64)
    for name, result in results.items():
        # A subnormal result has few digits.
        tolerance = case.tolerance * max(np.abs(result).max(), 1e-36)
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
                time.sleep(
                    0.12 * (seconds > 0)
                )  # a BLAS's threads spin for about 0.1 s after a call
    return {name: statistics.median(samples) for name, samples in times.items()}
