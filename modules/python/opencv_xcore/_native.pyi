# With arrays alone, the first overload that fits is the right one.
# mypy: disable-error-code=overload-overlap
from typing import Any, Protocol, SupportsFloat, TypeVar, overload

from numpy.typing import ArrayLike, NDArray

from ._results import ExtFloat, Extrema, Peaks

# cv2.UMat, without a need for cv2.
class _UMat(Protocol):
    def get(self) -> Any: ...
    def handle(self, accessFlags: Any) -> Any: ...

_U = TypeVar("_U", bound=_UMat)
_Dst = TypeVar("_Dst", bound=NDArray[Any] | _UMat)
_Src = ArrayLike | _UMat
_Scale = tuple[float, float] | list[float]

__version__: str
GEMM_1_T: int
GEMM_2_T: int
GEMM_3_T: int
MINMAX_SKIP_INF: int
PEAKS_MINIMA: int
PEAKS_SKIP_INF: int
TOPK_SMALLEST: int

# The result is dst if that is given, or else a UMat if any input is one.
@overload
def gemm(
    src1: _Src,
    src2: _Src,
    alpha: SupportsFloat,
    src3: _Src | None,
    beta: SupportsFloat,
    dst: _Dst,
    flags: int = 0,
) -> _Dst: ...
@overload
def gemm(
    src1: ArrayLike,
    src2: ArrayLike,
    alpha: SupportsFloat,
    src3: ArrayLike | None,
    beta: SupportsFloat,
    dst: None = None,
    flags: int = 0,
) -> NDArray[Any]: ...
@overload
def gemm(
    src1: _U | ArrayLike,
    src2: _U | ArrayLike,
    alpha: SupportsFloat,
    src3: _U | ArrayLike | None,
    beta: SupportsFloat,
    dst: None = None,
    flags: int = 0,
) -> _U: ...
@overload
def accumulate(src: _Src, dst: _Dst, mask: _Src | None = None) -> _Dst: ...
@overload
def accumulate(src: ArrayLike, dst: None, mask: ArrayLike | None = None) -> NDArray[Any]: ...
@overload
def accumulate(src: _U | ArrayLike, dst: None, mask: _U | ArrayLike | None = None) -> _U: ...
@overload
def accumulateSquare(src: _Src, dst: _Dst, mask: _Src | None = None, shift: int = 0) -> _Dst: ...
@overload
def accumulateSquare(
    src: ArrayLike, dst: None, mask: ArrayLike | None = None, shift: int = 0
) -> NDArray[Any]: ...
@overload
def accumulateSquare(
    src: _U | ArrayLike, dst: None, mask: _U | ArrayLike | None = None, shift: int = 0
) -> _U: ...
@overload
def accumulateProduct(src1: _Src, src2: _Src, dst: _Dst, mask: _Src | None = None) -> _Dst: ...
@overload
def accumulateProduct(
    src1: ArrayLike, src2: ArrayLike, dst: None, mask: ArrayLike | None = None
) -> NDArray[Any]: ...
@overload
def accumulateProduct(
    src1: _U | ArrayLike, src2: _U | ArrayLike, dst: None, mask: _U | ArrayLike | None = None
) -> _U: ...
@overload
def accumulateWeighted(
    src: _Src, dst: _Dst, alpha: SupportsFloat, mask: _Src | None = None
) -> _Dst: ...
@overload
def accumulateWeighted(
    src: ArrayLike, dst: None, alpha: SupportsFloat, mask: ArrayLike | None = None
) -> NDArray[Any]: ...
@overload
def accumulateWeighted(
    src: _U | ArrayLike, dst: None, alpha: SupportsFloat, mask: _U | ArrayLike | None = None
) -> _U: ...
@overload
def softmax(src: _Src, dst: _Dst, axis: int = -1) -> _Dst: ...
@overload
def softmax(src: ArrayLike, dst: None = None, axis: int = -1) -> NDArray[Any]: ...
@overload
def softmax(src: _U, dst: None = None, axis: int = -1) -> _U: ...
@overload
def logSoftmax(src: _Src, dst: _Dst, axis: int = -1) -> _Dst: ...
@overload
def logSoftmax(src: ArrayLike, dst: None = None, axis: int = -1) -> NDArray[Any]: ...
@overload
def logSoftmax(src: _U, dst: None = None, axis: int = -1) -> _U: ...
@overload
def logSumExp(src: _Src, dst: _Dst, axis: int = -1) -> _Dst: ...
@overload
def logSumExp(src: ArrayLike, dst: None = None, axis: int = -1) -> NDArray[Any]: ...
@overload
def logSumExp(src: _U, dst: None = None, axis: int = -1) -> _U: ...
@overload
def sigmoid(src: _Src, dst: _Dst) -> _Dst: ...
@overload
def sigmoid(src: ArrayLike, dst: None = None) -> NDArray[Any]: ...
@overload
def sigmoid(src: _U, dst: None = None) -> _U: ...
@overload
def scaleExp(src: _Src, scale: _Scale, dst: _Dst) -> _Dst: ...
@overload
def scaleExp(src: ArrayLike, scale: _Scale, dst: None = None) -> NDArray[Any]: ...
@overload
def scaleExp(src: _U, scale: _Scale, dst: None = None) -> _U: ...
@overload
def matmul(a: _Src, b: _Src, dst: _Dst, flags: int = 0) -> _Dst: ...
@overload
def matmul(a: ArrayLike, b: ArrayLike, dst: None = None, flags: int = 0) -> NDArray[Any]: ...
@overload
def matmul(a: _U | ArrayLike, b: _U | ArrayLike, dst: None = None, flags: int = 0) -> _U: ...
@overload
def topK(
    src: ArrayLike,
    k: int,
    values: NDArray[Any] | None = None,
    indices: NDArray[Any] | None = None,
    axis: int = -1,
    flags: int = 0,
) -> tuple[NDArray[Any], NDArray[Any]]: ...
@overload
def topK(
    src: _U | ArrayLike,
    k: int,
    values: _U | None = None,
    indices: _U | None = None,
    axis: int = -1,
    flags: int = 0,
) -> tuple[_U, _U]: ...
def findPeaks(
    src: _Src,
    maxPeaks: int | None = None,
    threshold: SupportsFloat | None = None,
    minDistance: SupportsFloat = 0,
    mask: _Src | None = None,
    flags: int = 0,
) -> Peaks: ...
def sumExp(src: _Src) -> ExtFloat: ...
def minMaxLoc(
    src: _Src, mask: _Src | None = None, flags: int = 0
) -> tuple[float, float, tuple[int, int], tuple[int, int]]: ...
def minMaxIdx(
    src: _Src, mask: _Src | None = None, flags: int = 0
) -> tuple[float, float, tuple[int, ...], tuple[int, ...]]: ...
def minMaxLocAll(
    src: _Src, mask: _Src | None = None, maxLocations: int = ..., flags: int = 0
) -> Extrema: ...
def lastPath() -> str: ...
def getNumThreads() -> int: ...
def set_thread_count(count: int, /) -> None: ...
