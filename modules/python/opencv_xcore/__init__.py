"""Fast, dependable gemm, accumulate, minMaxLoc and softmax on numpy arrays and cv2.UMat.

The functions have cv2's names and arguments. A call runs on OpenCL if its output is a cv2.UMat, and
otherwise on the CPU. A bad argument raises a TypeError or ValueError that is also a cv2.error.
"""

from ._native import (
    GEMM_1_T,
    GEMM_2_T,
    GEMM_3_T,
    MINMAX_SKIP_INF,
    __version__,
    accumulate,
    accumulateProduct,
    accumulateSquare,
    accumulateWeighted,
    gemm,
    getNumThreads,
    lastPath,
    logSoftmax,
    logSumExp,
    minMaxIdx,
    minMaxLoc,
    minMaxLocAll,
    scaleExp,
    sigmoid,
    softmax,
    sumExp,
)
from ._results import ExtFloat, Extrema, Extremum
from ._threads import setNumThreads

__all__ = [
    "GEMM_1_T",
    "GEMM_2_T",
    "GEMM_3_T",
    "MINMAX_SKIP_INF",
    "ExtFloat",
    "Extrema",
    "Extremum",
    "__version__",
    "accumulate",
    "accumulateProduct",
    "accumulateSquare",
    "accumulateWeighted",
    "gemm",
    "getNumThreads",
    "lastPath",
    "logSoftmax",
    "logSumExp",
    "minMaxIdx",
    "minMaxLoc",
    "minMaxLocAll",
    "scaleExp",
    "setNumThreads",
    "sigmoid",
    "softmax",
    "sumExp",
]

setNumThreads(-1)
