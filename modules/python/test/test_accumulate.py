import numpy as np
import pytest
from arrays import Placed, placed, random_array, seeds, shapes
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_array_equal

import opencv_xcore as xcore

FUNCTIONS = ["accumulate", "accumulateSquare", "accumulateProduct", "accumulateWeighted"]
PAIRS = [(s, d) for s in ("u1", "u2", "f4") for d in ("f4", "f8")] + [
    ("f8", "f8"),
    ("u1", "integer"),
]
ALPHA = 0.25


def call(module, function, src, factor, dst, mask):
    middle = {"accumulateProduct": (factor, dst), "accumulateWeighted": (dst, ALPHA)}
    return getattr(module, function)(src, *middle.get(function, (dst,)), mask=mask)


def assert_accumulated(result, function, src, factor, old, mask):
    dtype = old.dtype
    src, factor, before = (x.astype(np.longdouble) for x in (src, factor, old))
    term = src * {"accumulateSquare": src, "accumulateProduct": factor}.get(function, 1)
    exact = before + (ALPHA * (src - before) if function == "accumulateWeighted" else term)
    if dtype.kind == "f":
        tolerance = 2 * np.finfo(dtype).eps * (np.abs(before) + np.abs(term))
    else:
        exact, tolerance = np.minimum(np.floor(exact + 0.5), np.iinfo(dtype).max), 0
    selected = (
        True if mask is None else mask.reshape(mask.shape + (1,) * (src.ndim - mask.ndim)) != 0
    )
    assert (result.dtype, result.shape) == (dtype, old.shape)
    assert np.all(np.where(selected, np.abs(result - exact) <= tolerance, result == old))


@st.composite
def problems(draw):
    rng, shape, function = draw(seeds), draw(shapes()), draw(st.sampled_from(FUNCTIONS))
    src_type, dst_type = draw(st.sampled_from(PAIRS))
    if dst_type == "integer":
        dst_type = "u1" if function == "accumulateWeighted" else "i2"
    masks = [None, shape] + [shape[:-1]] * (len(shape) > 1) + [(*shape[:2], 1)] * (len(shape) == 3)
    mask_shape = draw(st.sampled_from(masks))
    mask = None
    if mask_shape is not None:
        mask = random_array(rng, mask_shape, "?").astype(draw(st.sampled_from(["?", "u1", "i1"])))
    arrays = (random_array(rng, shape, dtype) for dtype in (src_type, src_type, dst_type))
    return function, *arrays, mask


@given(st.data(), problems())
def test_any_layout(data, problem):
    function, src, factor, old, mask = problem
    dst = Placed(data, old, writable=True)
    result = call(
        xcore, function, placed(data, src), placed(data, factor), dst.array, placed(data, mask)
    )
    assert result is dst.array
    assert_accumulated(dst.take(), *problem)


@given(st.data(), problems())
def test_none_starts_an_accumulator(data, problem):
    function, src, factor, _, mask = problem
    result = call(
        xcore, function, placed(data, src), placed(data, factor), None, placed(data, mask)
    )
    zeros = np.zeros(src.shape, "f8" if src.dtype == "f8" else "f4")
    assert_accumulated(result, function.removesuffix("Weighted"), src, factor, zeros, mask)


@given(seeds, st.sampled_from(FUNCTIONS), st.data())
def test_the_accumulator_may_overlap_the_sources(rng, function, data):
    parent = random_array(rng, (41, 41), "f4")
    regions = st.sampled_from(
        [parent[1:, 1:], parent[:-1, :-1], parent[1:, 1:].T, parent[:0:-1, :0:-1]]
    )
    src, factor, dst = data.draw(st.tuples(regions, regions, regions))
    before = src.copy(), factor.copy(), dst.copy()
    assert_accumulated(call(xcore, function, src, factor, dst, None), function, *before, None)


def test_a_shift():
    result = xcore.accumulateSquare(np.full((2, 2), 255, np.uint8), None, shift=8)
    assert result.dtype == np.int16
    assert_array_equal(result, np.full((2, 2), 255 * 255 >> 8))


@pytest.mark.parametrize("function", FUNCTIONS)
@pytest.mark.parametrize("shape", [(9, 11), (9, 11, 1), (9, 11, 3)])
def test_it_agrees_with_cv2(cv2, function, shape):
    rng = np.random.default_rng(2)
    src, factor, mask = (random_array(rng, size, "u1") // 128 for size in (shape, shape, shape[:2]))
    ours, theirs = (
        call(m, function, src, factor, np.ones(shape, "f4"), mask) for m in (xcore, cv2)
    )
    assert_array_equal(ours, theirs)


def test_one_channel_needs_no_axis():
    flat, deep = np.ones((4, 5), "f4"), np.ones((4, 5, 1), "f4")
    assert_array_equal(xcore.accumulate(deep, flat, np.ones((4, 5, 1), bool)), np.full((4, 5), 2))
    assert_array_equal(
        xcore.accumulate(flat, deep, np.ones((4, 5, 1), bool)), np.full((4, 5, 1), 3)
    )
