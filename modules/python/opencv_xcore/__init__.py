"""Fast, dependable gemm, accumulate, minMaxLoc and softmax on numpy arrays and cv2.UMat.

The functions have cv2's names and arguments. A call runs on OpenCL if its output is a cv2.UMat, and
otherwise on the CPU. A bad argument raises a TypeError or ValueError that is also a cv2.error.
"""

from ._native import (
    GEMM_1_T,
    GEMM_2_T,
    GEMM_3_T,
    MINMAX_SKIP_INF,
    PEAKS_MINIMA,
    PEAKS_SKIP_INF,
    TOPK_SMALLEST,
    __version__,
    accumulate,
    accumulateProduct,
    accumulateSquare,
    accumulateWeighted,
    findPeaks,
    gemm,
    getNumThreads,
    lastPath,
    logSoftmax,
    logSumExp,
    matmul,
    minMaxIdx,
    minMaxLoc,
    minMaxLocAll,
    scaleExp,
    sigmoid,
    softmax,
    sumExp,
    topK,
)
from ._results import ExtFloat, Extrema, Extremum, Peaks
from ._threads import setNumThreads

__all__ = [
    "GEMM_1_T",
    "GEMM_2_T",
    "GEMM_3_T",
    "MINMAX_SKIP_INF",
    "PEAKS_MINIMA",
    "PEAKS_SKIP_INF",
    "TOPK_SMALLEST",
    "ExtFloat",
    "Extrema",
    "Extremum",
    "Peaks",
    "__version__",
    "accumulate",
    "accumulateProduct",
    "accumulateSquare",
    "accumulateWeighted",
    "findPeaks",
    "gemm",
    "getNumThreads",
    "lastPath",
    "logSoftmax",
    "logSumExp",
    "matmul",
    "minMaxIdx",
    "minMaxLoc",
    "minMaxLocAll",
    "scaleExp",
    "setNumThreads",
    "sigmoid",
    "softmax",
    "sumExp",
    "topK",
]

setNumThreads(-1)
