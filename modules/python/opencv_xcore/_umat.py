"""Reaches a cv2.UMat's memory and queue through what cv2 shows to Python.

A UMat has no shape or dtype there. Its debugging string has both, and its regions have offsets.
"""

import functools
import importlib
import math
import re
import sys
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._errors import make_error

UMat = Any
Shape = tuple[int, ...]

_DUMP = re.compile(
    r"dims\(-1\)=(?P<dims>\d+) size\(-1\)=(?:(?P<cols>\d+)x(?P<rows>\d+)|\[(?P<sizes>[\d ]+)\])"
    r" type\(-1\)=CV_(?P<depth>(?P<bits>\d*)\w+?)C\(?(?P<channels>\d+)"
)


class _Header(NamedTuple):
    depth: str  # as "32FC1"
    sizes: Shape  # without the channels
    shape: Shape  # as get() has it
    strides: Shape  # if there are no gaps


def _cv2() -> Any:
    return sys.modules["cv2"]


@functools.lru_cache(maxsize=1024)
def _parse(dump: str) -> _Header:
    found = _DUMP.search(dump)
    if not found:
        cause = f"this cv2 describes a UMat in an unknown way: {dump!r}"
        raise make_error(RuntimeError, "cv2.UMat", cause)
    if found["sizes"]:
        sizes = tuple(map(int, found["sizes"].split()))
    elif found["dims"] == "1":
        sizes = (int(found["rows"]) * int(found["cols"]),)
    else:
        sizes = (int(found["rows"]), int(found["cols"]))
    channels = int(found["channels"])
    shape = (*sizes, channels) if channels > 1 else sizes
    scalar_bytes = int(found["bits"] or 8) // 8
    strides = tuple(scalar_bytes * math.prod(shape[axis + 1 :]) for axis in range(len(shape)))
    return _Header(found["depth"] + "C1", sizes, shape, strides)


def _header(umat: UMat) -> _Header:
    return _parse(_cv2().utils.dumpInputArray(umat))


@functools.cache
def _check_descriptions() -> None:
    """No version of cv2 promises the string's form, and a misread one would be a wrong result."""
    cv2 = _cv2()
    header = _header(cv2.UMat(2, 5, cv2.CV_16SC3))
    if header != ("16SC1", (2, 5), (2, 5, 3), (30, 6, 2)):
        cause = f"this cv2 describes a 2 x 5 UMat of 16SC3 as {header}"
        raise make_error(RuntimeError, "cv2.UMat", cause)


def _step(umat: UMat, sizes: Shape, axis: int) -> int:
    ranges = [(1, 2) if other == axis else (0, size) for other, size in enumerate(sizes)]
    region = _cv2().UMat(umat, *ranges) if len(sizes) == 2 else _cv2().UMat(umat, ranges)
    return int(region.offset - umat.offset)


def is_umat(value: object) -> bool:
    return isinstance(value, getattr(sys.modules.get("cv2"), "UMat", ()))


def was_never_created(umat: UMat) -> bool:
    return _header(umat).shape == (0, 0)


def has_column_vectors() -> bool:
    """Whether the installed cv2 takes a 1-D array as a column."""
    try:
        version: str = importlib.import_module("cv2").__version__
    except ImportError:
        return False
    return int(version.split(".")[0]) < 5


def queue() -> int:
    """The cl_command_queue, or 0 while OpenCL is off."""
    cv2 = _cv2()
    _check_descriptions()
    return cv2.UMat.queue() if cv2.ocl.useOpenCL() else 0


def describe(umat: UMat, writes: bool) -> tuple[str, Shape, Shape, int, int]:
    """The depth, shape, strides, offset and cl_mem."""
    cv2 = _cv2()
    depth, sizes, shape, strides = _header(umat)
    if not umat.isContinuous() and 0 not in sizes:
        outer = range(len(sizes) - 1)
        steps = (_step(umat, sizes, axis) if sizes[axis] > 1 else 0 for axis in outer)
        strides = (*steps, *strides[len(outer) :])
    handle = umat.handle(cv2.ACCESS_RW if writes else cv2.ACCESS_READ)
    return depth, shape, strides, umat.offset, handle


def _depth_of(dtype: np.dtype[Any]) -> str:
    kind = dtype.kind.upper().replace("I", "S")
    return "BoolC1" if kind == "B" else f"{8 * dtype.itemsize}{kind}C1"


def _refusal(dtype: np.dtype[Any]) -> Exception:
    cause = f"the result is {dtype}, of which this cv2 makes no such UMat; use numpy arrays"
    return make_error(TypeError, "cv2.UMat", cause)


def _type_code(dtype: np.dtype[Any]) -> int:
    code: int | None = getattr(_cv2(), "CV_" + _depth_of(dtype), None)
    if code is None:
        raise _refusal(dtype)
    return code


def _channel_step() -> int:
    """Between type codes."""
    return int(_cv2().CV_8UC2 - _cv2().CV_8UC1)


def _is_image(shape: Shape) -> bool:
    """Whether the last of three axes can be channels."""
    return len(shape) == 3 and 0 < shape[2] <= 4096 // _channel_step()


def _upload(array: NDArray[Any], has_channels: bool) -> UMat:
    cv2 = _cv2()
    _type_code(array.dtype)
    if array.size == 0:  # cv2 would misread its shape
        return cv2.UMat()
    umat = cv2.UMat(cv2.Mat(array, wrap_channels=has_channels) if hasattr(cv2, "Mat") else array)
    if _header(umat).depth != _depth_of(array.dtype):  # it narrows 64-bit integers
        raise _refusal(array.dtype)
    return umat


def allocate(shape: Shape, dtype: np.dtype[Any], model: UMat | None) -> UMat:
    """One without gaps. Python has a constructor for matrices only."""
    cv2 = _cv2()
    if len(shape) == 2 or _is_image(shape):
        code = _type_code(dtype) + (math.prod(shape[2:]) - 1) * _channel_step()
        return cv2.UMat(shape[0], shape[1], code)
    if model is not None and model.isContinuous():
        header = _header(model)
        if (header.depth, header.shape) == (_depth_of(dtype), shape):
            return cv2.copyTo(model, None)
    return _upload(np.zeros(shape, dtype), False)


def upload_bytes(array: NDArray[Any]) -> UMat:
    """In row-major order. As bytes, they escape cv2's conversions."""
    rows = array.shape[0] if array.nbytes >= 2**31 else 1
    return _cv2().UMat(np.ascontiguousarray(array).reshape(rows, -1).view(np.uint8))


def download(umat: UMat) -> NDArray[Any]:
    header = _header(umat)
    if 0 in header.shape:  # get() gives None
        kind = "f" if "F" in header.depth else "i" if "S" in header.depth else "u"
        return np.empty(header.shape, f"{kind}{header.strides[-1]}")
    # cv2's copies are wrong for a region of more than two dimensions, but its arithmetic is right.
    if len(header.sizes) > 2 and not umat.isContinuous():
        umat = _cv2().bitwise_or(umat, umat)
    array: NDArray[Any] = umat.get()
    return array


def store(array: NDArray[Any], target: UMat | None) -> UMat:
    """Hands over what the CPU computed in a UMat's place."""
    if array.size == 0:
        return allocate(array.shape, array.dtype, None) if target is None else target
    if target is None:
        return _upload(array, _is_image(array.shape))
    header = _header(target)
    result = _upload(array, header.sizes != header.shape)
    # cv2 would quietly make another UMat.
    if _header(result) != header:
        cause = "dst cannot be written without OpenCL: this cv2 makes no such UMat from an array"
        raise make_error(ValueError, "cv2.UMat", cause)
    _cv2().bitwise_or(result, result, target)
    return target
