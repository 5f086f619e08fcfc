import pickle
import sys
import tracemalloc

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import opencv_xcore as xcore


def ones(shape=(3, 3), dtype="f4"):
    return np.ones(shape, dtype)


def read_only():
    array = ones()
    array.flags.writeable = False
    return array


def unaligned():
    array = np.zeros(37, np.uint8)[1:].view(np.float32).reshape(3, 3)
    array[...] = 1
    return array


A = ones()
OVERLAPPING = np.lib.stride_tricks.as_strided(ones(5), (3, 3), (4, 4))
FAULTS = [
    (
        TypeError,
        "src2 is 64FC1 but src1 is 32FC1",
        lambda: xcore.gemm(A, ones(dtype="f8"), 1, None, 0),
    ),
    (TypeError, "src1 is 64SC1", lambda: xcore.gemm(ones(dtype="i8"), A, 1, None, 0)),
    (
        ValueError,
        "3 columns must match the second's 4",
        lambda: xcore.gemm(A, ones((4, 3)), 1, None, 0),
    ),
    (ValueError, "src1 is 2 x 3 x 3", lambda: xcore.gemm(ones((2, 3, 3)), A, 1, None, 0)),
    (TypeError, "dst is 64FC1", lambda: xcore.gemm(A, A, 1, None, 0, ones(dtype="f8"))),
    (ValueError, "dst is 2 x 3", lambda: xcore.gemm(A, A, 1, None, 0, ones((2, 3)))),
    (TypeError, "alpha is of type str", lambda: xcore.gemm(A, A, "1", None, 0)),
    (
        TypeError,
        "alpha is of type complex64",
        lambda: xcore.gemm(A, A, np.complex64(1j), None, 0),
    ),
    (TypeError, "alpha is None", lambda: xcore.gemm(A, A, None, None, 0)),
    (TypeError, "flags is of type float", lambda: xcore.gemm(A, A, 1, None, 0, flags=1.0)),
    (ValueError, "flags is 8", lambda: xcore.gemm(A, A, 1, None, 0, flags=8)),
    (ValueError, "read-only", lambda: xcore.accumulate(A, read_only())),
    (ValueError, "not aligned", lambda: xcore.accumulate(A, unaligned())),
    (ValueError, "order", lambda: xcore.accumulate(A, A.astype(A.dtype.newbyteorder()))),
    (ValueError, "overlap each other", lambda: xcore.accumulate(A, OVERLAPPING)),
    (TypeError, "dst is of type list", lambda: xcore.accumulate(A, A.tolist())),
    (ValueError, "dst is 0 but src is 3 x 3", lambda: xcore.accumulate(A, ones(0))),
    (TypeError, "dst must be 32FC1 or 64FC1", lambda: xcore.accumulate(A, ones(dtype="u1"))),
    (TypeError, "mask is 32FC1", lambda: xcore.accumulate(A, ones(), A)),
    (
        ValueError,
        "mask is 2 x 3 but src is 3 x 3",
        lambda: xcore.accumulate(A, ones(), ones((2, 3), "?")),
    ),
    (TypeError, "src is complex", lambda: xcore.accumulate(ones(dtype="c8"), None)),
    (TypeError, "src is None", lambda: xcore.minMaxLoc(None)),
    (TypeError, "src is of type str", lambda: xcore.minMaxLoc("picture.png")),
    (TypeError, "dtype object", lambda: xcore.minMaxLoc(ones(dtype=object))),
    (ValueError, "minMaxIdx takes more", lambda: xcore.minMaxLoc(ones((4, 4, 3)))),
    (
        ValueError,
        "mask is 4 x 16 but src is 8 x 8",
        lambda: xcore.minMaxLoc(ones((8, 8)), ones((4, 16), "u1")),
    ),
    (ValueError, "maxLocations is -1", lambda: xcore.minMaxLocAll(A, None, -1)),
    (ValueError, "below 2\\^31", lambda: xcore.minMaxLocAll(np.broadcast_to(np.uint8(0), 2**31))),
    (ValueError, "axis is 2", lambda: xcore.softmax(A, axis=2)),
    (ValueError, "must fit 32 bits", lambda: xcore.softmax(A, axis=2**70)),
    (TypeError, "dst is of type int", lambda: xcore.softmax(A, 1)),
    (TypeError, "its depth must be 32F or 64F", lambda: xcore.softmax(ones(dtype="i4"))),
    (TypeError, "has masked elements", lambda: xcore.minMaxLoc(np.ma.masked_equal(np.eye(3), 1))),
    (ValueError, "dst is 3 x 3 but the result is 3 x 1", lambda: xcore.logSumExp(A, ones())),
    (TypeError, "scale is of type float", lambda: xcore.scaleExp(A, 1.0)),
    (TypeError, "nthreads is of type float", lambda: xcore.setNumThreads(1.5)),
]


@pytest.mark.parametrize(("kind", "cause", "call"), FAULTS, ids=[fault[1] for fault in FAULTS])
def test_an_error_names_its_cause(kind, cause, call):
    with pytest.raises(kind, match=cause):
        call()


def test_errors_are_also_those_of_cv2_and_survive_pickling(cv2):
    for kind, _, call in FAULTS:
        with pytest.raises(cv2.error) as caught:
            call()
        again = pickle.loads(pickle.dumps(caught.value))
        assert isinstance(again, kind)
        assert isinstance(again, cv2.error)
        assert again.msg == str(caught.value)


def test_inputs_that_need_converting():
    for src in (unaligned(), A.astype(A.dtype.newbyteorder()), memoryview(A)):
        assert_array_equal(xcore.accumulate(src, ones()), 2 * A)
    assert_array_equal(xcore.gemm([[1, 2]], (3, 4), 1, None, None, ones((0, 0)), None), [[11.0]])
    assert_array_equal(xcore.softmax([7, 7]), [0.5, 0.5])
    assert xcore.minMaxLoc([[1, 2], [0, 5]]) == (0, 5, (0, 1), (1, 1))
    assert_array_equal(xcore.gemm(A, A, np.float32(2), A, np.int64(1), flags=np.uint8(1)), 7 * A)


@pytest.mark.parametrize("view", [np.asarray, np.transpose, np.flipud, lambda x: x[1::2, 3:-3]])
def test_these_layouts_are_not_copied(view):
    src, dst = (view(np.random.default_rng(4).random((1000, 1000))) for _ in range(2))
    square = np.empty((len(src),) * 2)
    tracemalloc.start()
    xcore.accumulate(src, dst)
    xcore.softmax(src, dst)
    xcore.sumExp(src)
    xcore.minMaxLoc(src)
    xcore.gemm(src, src, 1, None, 0, square, xcore.GEMM_2_T)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < src.nbytes / 10


def test_no_reference_leaks():
    src, dst = ones((6, 6))[::2, ::2], ones((6, 6))[::2, ::2]
    before = sys.getrefcount(src), sys.getrefcount(dst)
    for _ in range(20):
        xcore.accumulate(src, dst)
        xcore.gemm(src, src, 1, src, 1, dst)
        xcore.minMaxLocAll(src)
        with pytest.raises(ValueError, match="axis"):
            xcore.softmax(src, dst, 5)
    assert (sys.getrefcount(src), sys.getrefcount(dst)) == before
    result = xcore.softmax(src)
    assert sys.getrefcount(result) <= 2
