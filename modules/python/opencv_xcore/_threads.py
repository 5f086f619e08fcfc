"""How many threads the process may use."""

import math
import numbers
import os
from collections.abc import Iterator
from pathlib import Path

from ._errors import make_error
from ._native import set_thread_count


def _words(path: Path) -> list[str]:
    try:
        return path.read_text().split()
    except OSError:
        return []


def _quotas(root: Path) -> Iterator[float]:
    """In CPUs, of this process's control groups and of those above them."""
    for entry in _words(root / "proc/self/cgroup"):
        controllers, _, group = entry.partition(":")[2].partition(":")
        if controllers and "cpu" not in controllers.split(","):
            continue
        own = Path(group.lstrip("/"))
        for level in (own, *own.parents):
            folder = root / "sys/fs/cgroup" / controllers / level
            limit = _words(folder / "cpu.max") or [
                *_words(folder / "cpu.cfs_quota_us"),
                *_words(folder / "cpu.cfs_period_us"),
            ]
            if len(limit) == 2 and limit[0].isdigit():
                yield int(limit[0]) / int(limit[1])


def usable_cpus(root: Path = Path("/")) -> int:
    """The lesser of the process's affinity and its container's quota."""
    affinity = getattr(os, "sched_getaffinity", None)
    cpus = len(affinity(0)) if affinity else os.cpu_count() or 1
    return min([cpus, *map(math.ceil, _quotas(root))])


def _default_count() -> int | None:
    setting = os.environ.get("OPENCV_FOR_THREADS_NUM", "").strip() or "0"
    if not setting.isdecimal():
        cause = f"OPENCV_FOR_THREADS_NUM is {setting!r}; it must be a number of threads"
        raise make_error(ValueError, "setNumThreads", cause)
    return int(setting) or None


def setNumThreads(nthreads: int) -> None:
    """Sets the most threads that a call uses, up to the CPUs that the process may use.

    As in cv2, 0 means only the calling thread, and a negative number restores the default: those
    CPUs, or OPENCV_FOR_THREADS_NUM. cv2's own number is a separate one.
    """
    if not isinstance(nthreads, numbers.Integral):
        cause = f"nthreads is of type {type(nthreads).__name__}; it must be an integer"
        raise make_error(TypeError, "setNumThreads", cause)
    wanted = _default_count() if nthreads < 0 else max(int(nthreads), 1)
    cpus = usable_cpus()
    set_thread_count(min(wanted or cpus, cpus))
