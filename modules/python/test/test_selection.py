import numpy as np
import pytest
from arrays import Placed, placed
from hypothesis import assume, given
from hypothesis import strategies as st
from numpy.testing import assert_array_equal
from test_minmax import problems

import opencv_xcore as xcore


def best_first(src, axis, prefers_least):
    """Stable, with NaN last."""
    turned = -src if src.dtype.kind == "f" else ~src
    return np.argsort(src if prefers_least else turned, axis, kind="stable")


@given(st.data(), problems(1, 4), st.sampled_from([0, xcore.TOPK_SMALLEST]))
def test_top_k_is_the_start_of_a_stable_sort(data, problem, flags):
    src = problem[0]
    axis = data.draw(st.integers(-src.ndim, src.ndim - 1))
    assume(src.shape[axis] > 0)
    k = data.draw(st.integers(1, src.shape[axis]))
    indices = best_first(src, axis, flags).take(range(k), axis).astype(np.int32)
    expected = np.take_along_axis(src, indices, axis), indices
    outputs = [Placed(data, np.zeros_like(array), writable=True) for array in expected]
    xcore.topK(placed(data, src), k, outputs[0].array, outputs[1].array, axis, flags)
    for found in (
        xcore.topK(placed(data, src), k, axis=axis, flags=flags),
        [o.take() for o in outputs],
    ):
        for ours, theirs in zip(found, expected, strict=True):
            assert (ours.shape, ours.dtype) == (theirs.shape, theirs.dtype)
            assert ours.tobytes() == theirs.tobytes()


@given(st.data(), problems(2, 2), st.sampled_from([0, xcore.PEAKS_MINIMA]))
def test_peaks_do_not_depend_on_the_layout_and_start_at_the_extreme(data, problem, minima):
    src, mask, skips = problem
    flags = minima | (xcore.PEAKS_SKIP_INF if skips else 0)
    found = xcore.findPeaks(placed(data, src), mask=placed(data, mask), flags=flags)
    assert_array_equal(found.locations, xcore.findPeaks(src, mask=mask, flags=flags).locations)
    assert_array_equal(
        found.values, src[found.locations[:, 1], found.locations[:, 0]].astype(float)
    )
    extreme = xcore.minMaxLoc(src, mask, skips)[2 if minima else 3]
    assert (tuple(found.locations[0]) if len(found.values) else (-1, -1)) == extreme


def test_peaks_are_scikit_images_regional_maxima():
    measure, morphology = (pytest.importorskip(f"skimage.{m}") for m in ("measure", "morphology"))
    y, x = np.indices((300, 400))
    src = (20 + 12 * np.sin(x / 17) * np.sin(y / 23) + np.sin(x * y / 900)).astype(np.uint8)
    labels, firsts = np.unique(measure.label(morphology.local_maxima(src)), return_index=True)
    found = xcore.findPeaks(src).locations
    assert len(found) > 20
    assert sorted(found[:, 1] * 400 + found[:, 0]) == sorted(firsts[labels > 0])


def test_a_vector_is_a_row():
    found = xcore.findPeaks([0, 3, 1, 2, 0, 5], 2, mask=np.ones(6, bool))
    assert (found.locations.tolist(), found.values.tolist()) == ([[5, 0], [1, 0]], [5, 3])


def test_on_umats(opencl, backend):
    src = np.random.default_rng(2).permutation(600).astype(np.float32).reshape(6, 10, 10)
    umat = opencl.UMat(src)
    for axis in range(3):
        for ours, theirs in zip(
            xcore.topK(umat, 2, axis=axis), xcore.topK(src, 2, axis=axis), strict=True
        ):
            assert_array_equal(ours.get(), theirs)
    indices = np.zeros((6, 10, 2), np.int32)
    values, given = xcore.topK(src, 2, opencl.UMat(np.zeros((6, 10, 2), np.float32)), indices)
    assert given is indices
    assert_array_equal(values.get(), np.take_along_axis(src, indices, 2))

    assert_array_equal(xcore.matmul(umat, src[0]).get(), src @ src[0])
    assert xcore.lastPath().startswith(backend)
    expected = xcore.findPeaks(src[0]).locations
    assert_array_equal(xcore.findPeaks(opencl.UMat(src[0])).locations, expected)
    assert xcore.lastPath().startswith(backend)
    xcore.topK(umat, 1)
    assert xcore.lastPath().startswith(backend)


@pytest.mark.parametrize("dtype", ["bool", "int8", "uint32", "int64", "float16"])
@pytest.mark.parametrize("shape", [(8,), (2, 4), (1, 2, 1, 4)])
def test_a_umat_gets_every_bit_of_the_values_or_none(opencl, backend, dtype, shape):
    top = {"bool": 1, "float16": 1000}.get(dtype) or np.iinfo(dtype).max
    src = np.array([top - i % 4 * (top > 1) for i in range(8)], dtype).reshape(shape)
    try:
        values = xcore.topK(src, 2, opencl.UMat())[0].get()
        outcome = (values.dtype, values.ravel().tolist())
    except TypeError as error:
        outcome = str(error)
    if isinstance(outcome, str) and dtype != "int8":
        assert f"the result is {dtype}, of which this cv2 makes no such UMat" in outcome
    else:
        assert outcome == (dtype, xcore.topK(src, 2)[0].ravel().tolist())


SQUARE = np.zeros((3, 3), np.float32)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: xcore.topK(SQUARE, 4), "k is 4"),
        (lambda: xcore.topK(SQUARE, 1.5), "k is of type float"),
        (lambda: xcore.topK(SQUARE, 1, None, np.zeros((3, 1), np.int64)), "indices is 64SC1"),
        (lambda: xcore.topK(SQUARE, 1, SQUARE), "values is 3 x 3"),
        (lambda: xcore.topK(SQUARE + 0j, 1), "src is complex"),
        (lambda: xcore.findPeaks(np.zeros((3, 3, 3))), "one plane at a time"),
        (lambda: xcore.findPeaks(SQUARE, threshold="high"), "threshold is of type str"),
        (lambda: xcore.matmul(SQUARE, np.float32(2)), "b is a scalar"),
        (lambda: xcore.matmul(SQUARE, SQUARE, np.zeros((2, 3, 3), "f4")), "dst is 2 x 3 x 3"),
    ],
)
def test_an_error_names_its_cause(call, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        call()
