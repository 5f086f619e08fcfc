"""The benchmark's problems, each as one call of xcore and one of every peer that can solve it."""

import importlib
import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

import opencv_xcore as xcore

Call = Callable[[], Any]
Shape = tuple[int, ...]
Data = Callable[[Shape, str], NDArray[Any]]


class Case(NamedTuple):
    name: str
    calls: dict[str, Call]  # by implementation
    digest: Callable[[Any], Any] = np.asarray  # of a result: what they must all agree on
    reset: Callable[[], None] = lambda: None
    tolerance: float = 1e-4  # relative to the largest result


def optional_module(name: str) -> Any:
    try:
        return importlib.import_module(name)
    except ImportError:
        return None


cv2 = optional_module("cv2")
special = optional_module("scipy.special")
feature = optional_module("skimage.feature")
_random = np.random.default_rng(0)


def random_data(shape: Shape, dtype: str = "float32") -> NDArray[Any]:
    # No integer is at its type's limit, where a search would stop early.
    low, high = (1, 255) if dtype == "uint8" else (-4, 4)
    return _random.uniform(low, high, shape).astype(dtype)


def _name(function: str, shape: Shape, *details: str) -> str:
    return " ".join([function, "x".join(map(str, shape)), *filter(None, details)])


def gemm(m: int, n: int, k: int, dtype: str = "float32", data: Data = random_data) -> Case:
    a, b, c = data((m, k), dtype), data((k, n), dtype), np.empty((m, n), dtype)
    calls: dict[str, Call] = {"numpy": partial(np.matmul, a, b)}
    for name, module in (("xcore", xcore), ("cv2", cv2)):
        if module:
            calls[name] = partial(module.gemm, a, b, 1.0, c, 0.0)
    return Case(_name("gemm", (m, n, k), dtype), calls)


def matmul(count: int, side: int, data: Data = random_data) -> Case:
    a, b = (data((count, side, side), "float32") for _ in range(2))
    calls: dict[str, Call] = {
        "xcore": partial(xcore.matmul, a, b),
        "numpy": partial(np.matmul, a, b),
    }
    return Case(_name("matmul", a.shape), calls)


def top_k(shape: Shape, axis: int, k: int) -> Case:
    """The peers give only indices."""
    src = _random.permutation(math.prod(shape)).astype(np.float32).reshape(shape)

    def in_numpy() -> Any:
        if k == 1:
            return src.argmax(axis, keepdims=True)
        best = np.argpartition(src, -k, axis).take(range(-k, 0), axis)
        return np.take_along_axis(
            best, np.argsort(-np.take_along_axis(src, best, axis), axis), axis
        )

    calls: dict[str, Call] = {"xcore": lambda: xcore.topK(src, k, axis=axis)[1], "numpy": in_numpy}
    if k == 1 and hasattr(cv2, "reduceArgMax"):
        calls["cv2"] = partial(cv2.reduceArgMax, src, axis)
    # Past 2^24, neighbouring values tie.
    digest = partial(np.take_along_axis, src, axis=axis)
    return Case(_name("topK", shape, f"axis {axis}", f"k {k}"), calls, digest, tolerance=0)


def peaks(shape: Shape, most: int, threshold: float, distance: int) -> Case:
    """Waves, with noise that gives each crest many peaks. scikit-image has slightly other rules."""
    y, x = np.indices(shape, np.float32)
    src = np.sin(x / 47) * np.sin(y / 31) + random_data(shape) / 40
    calls: dict[str, Call] = {
        "xcore": lambda: xcore.findPeaks(src, most, threshold, distance).locations
    }
    if feature:
        options = {"exclude_border": False, "num_peaks": most, "p_norm": 2}
        calls["skimage"] = lambda: feature.peak_local_max(src, distance, threshold, **options)[
            :, ::-1
        ]
    name = _name("findPeaks", shape, f"{most} past {threshold}, {distance} apart")
    return Case(name, calls, lambda found: src[found[0, 1], found[0, 0]])


def accumulate(function: str, shape: Shape, masked: bool = False, data: Data = random_data) -> Case:
    src, dst = data(shape, "uint8"), np.ones(shape, np.float32)
    mask = (np.indices(shape[:2]) // 47).sum(axis=0, dtype=np.uint8) % 2 if masked else None
    where = True if mask is None else mask.astype(bool).reshape(shape[:2] + (1,) * (src.ndim - 2))

    def in_numpy() -> Any:
        term: Any = src
        if function == "accumulateWeighted":
            term = (src - dst) * np.float32(0.25)
        elif function != "accumulate":
            term = np.multiply(src, src, dtype=np.float32)
        return np.add(dst, term, out=dst, where=where)

    arguments = {"accumulateProduct": (src, src, dst), "accumulateWeighted": (src, dst, 0.25)}
    calls: dict[str, Call] = {"numpy": in_numpy}
    for name, module in (("xcore", xcore), ("cv2", cv2)):
        if module:
            given = arguments.get(function, (src, dst))
            calls[name] = partial(getattr(module, function), *given, mask)
    title = _name(function, shape, "uint8", "masked" * masked)
    return Case(title, calls, np.array, partial(dst.fill, 1))


def search(function: str, shape: Shape, dtype: str, data: Data = random_data) -> Case:
    src = data(shape, dtype)
    calls: dict[str, Call] = {"xcore": partial(getattr(xcore, function), src)}
    calls["numpy"] = lambda: (src.flat[src.argmin()], src.flat[src.argmax()])
    if cv2 and src.ndim == 2:
        calls["cv2"] = partial(cv2.minMaxLoc, src)
    return Case(_name(function, shape, dtype), calls, lambda found: found[:2], tolerance=0)


def all_locations(shape: Shape, data: Data = random_data) -> Case:
    src = data(shape, "uint8")
    calls: dict[str, Call] = {
        "xcore": lambda: xcore.minMaxLocAll(src).max.locations,
        "numpy": lambda: [np.argwhere(src == at)[:, ::-1] for at in (src.min(), src.max())][1],
    }
    return Case(_name("minMaxLocAll", shape, "uint8"), calls, tolerance=0)


def _shifted(x: NDArray[Any], axis: int) -> Any:
    return x - x.max(axis, keepdims=True)


def _log_sum(x: NDArray[Any], axis: int) -> Any:
    return np.log(np.exp(x).sum(axis, keepdims=True))


def _numpy_softmax(x: NDArray[Any], axis: int) -> Any:
    exps = np.exp(_shifted(x, axis))
    exps /= exps.sum(axis, keepdims=True)
    return exps


def _numpy_log_softmax(x: NDArray[Any], axis: int) -> Any:
    shifted = _shifted(x, axis)
    shifted -= _log_sum(shifted, axis)
    return shifted


def _numpy_log_sum_exp(x: NDArray[Any], axis: int) -> Any:
    top = x.max(axis, keepdims=True)
    return top + _log_sum(x - top, axis)


def along_axis(function: str, shape: Shape, axis: int = -1, data: Data = random_data) -> Case:
    src = data(shape, "float32")
    in_numpy, in_scipy, options = {
        "softmax": (_numpy_softmax, "softmax", {}),
        "logSoftmax": (_numpy_log_softmax, "log_softmax", {}),
        "logSumExp": (_numpy_log_sum_exp, "logsumexp", {"keepdims": True}),
    }[function]
    calls: dict[str, Call] = {
        "xcore": partial(getattr(xcore, function), src, None, axis),
        "numpy": partial(in_numpy, src, axis),
    }
    if special:
        calls["scipy"] = partial(getattr(special, in_scipy), src, axis, **options)
    return Case(_name(function, shape, f"axis {axis}"), calls)


def elementwise(shape: Shape, data: Data = random_data) -> Iterator[Case]:
    """The peers of the last two would overflow on larger values."""
    src = data(shape, "float32")
    sigmoid: dict[str, Call] = {
        "xcore": partial(xcore.sigmoid, src),
        "numpy": lambda: 1 / (1 + np.exp(-src)),
    }
    scaled: dict[str, Call] = {
        "xcore": partial(xcore.scaleExp, src, (1.0, 0.0)),
        "numpy": partial(np.exp, src),
    }
    total: dict[str, Call] = {
        "xcore": partial(xcore.sumExp, src),
        "numpy": lambda: (np.exp(src).sum(), 0),
    }
    if special:
        sigmoid["scipy"] = partial(special.expit, src)
    if cv2:
        scaled["cv2"] = partial(cv2.exp, src)
    yield Case(_name("sigmoid", shape), sigmoid)
    yield Case(_name("scaleExp", shape), scaled)
    yield Case(_name("sumExp", shape), total, lambda pair: math.ldexp(pair[0], int(pair[1])))


def on_device(side: int, frame: Shape) -> Iterator[Case]:
    def finished(function: Callable[..., Any], *arguments: Any) -> Any:
        result = function(*arguments)
        cv2.ocl.finish()
        return result

    def both(function: str, *arguments: Any) -> dict[str, Call]:
        modules = {"xcore": xcore, "cv2": cv2}
        return {
            name: partial(finished, getattr(module, function), *arguments)
            for name, module in modules.items()
        }

    a, b, c, d = (cv2.UMat(random_data((side, side))) for _ in range(4))
    yield Case(_name("UMat gemm", (side,) * 3), both("gemm", a, b, 1.0, c, 1.0, d), cv2.UMat.get)
    src, dst = cv2.UMat(random_data(frame, "uint8")), cv2.UMat(*frame, cv2.CV_32F)
    reset = partial(cv2.copyTo, cv2.UMat(random_data(frame)), None, dst)
    yield Case(_name("UMat accumulate", frame), both("accumulate", src, dst), cv2.UMat.get, reset)
    scores = cv2.UMat(random_data(frame))
    yield Case(_name("UMat minMaxLoc", frame), both("minMaxLoc", scores), lambda found: found[:2])


def overview() -> Iterator[Case]:
    yield gemm(3, 3, 3)
    yield gemm(640, 640, 640)
    yield accumulate("accumulateWeighted", (1080, 1920, 3), masked=True)
    yield search("minMaxLoc", (1080, 1920), "float32")
    yield along_axis("softmax", (8400, 80))


def everything() -> Iterator[Case]:
    for side in (3, 64, 96, 640, 1280):
        yield gemm(side, side, side)
    yield gemm(1280, 1280, 1280, "float64")
    for m, n, k in ((64, 4096, 1024), (1, 4096, 4096), (100000, 3, 3), (64, 64, 100000)):
        yield gemm(m, n, k)
    yield gemm(2000, 2000, 128)
    for count, side in ((10, 4), (10000, 4), (4000, 8), (1000, 16), (300, 32)):
        yield matmul(count, side)
    for shape, axis in (((8400, 80), 1), ((21, 262144), 0), ((2000, 2000), 1), ((1, 1000), 1)):
        for k in (1, 2, 5):
            yield top_k(shape, axis, k)
    yield peaks((64, 48), 1, 0.1, 1)
    yield peaks((1080, 1920), 100, 0.9, 10)
    for shape in ((4, 4), (100, 178), (1080, 1920)):
        for kind in ("", "Square", "Product", "Weighted"):
            yield accumulate("accumulate" + kind, shape)
    yield accumulate("accumulateWeighted", (1080, 1920, 3), masked=True)
    yield search("minMaxLoc", (1, 80), "float32")
    for dtype in ("uint8", "float32", "float64"):
        yield search("minMaxLoc", (1080, 1920), dtype)
    for volume in ((2, 3, 4), (17, 240, 320)):
        yield search("minMaxIdx", volume, "float32")
    for shape in ((4, 4), (1080, 1920)):
        yield all_locations(shape)
        yield from elementwise(shape)
    for shape, axis in (((1, 8), -1), ((8400, 80), -1), ((80, 8400), 0), ((1080, 1920), -1)):
        for function in ("softmax", "logSoftmax", "logSumExp"):
            yield along_axis(function, shape, axis)
    if cv2 and cv2.ocl.useOpenCL():
        yield from on_device(16, (16, 16))
        yield from on_device(1280, (1080, 1920))
