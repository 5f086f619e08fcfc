import numpy as np
import pytest
from arrays import placed, random_array, seeds, shapes
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_array_equal

import opencv_xcore as xcore

DTYPES = ["?", "u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8", "q", "f2", "f4", "f8"]


@st.composite
def problems(draw, min_axes, max_axes):
    rng, shape = draw(seeds), draw(shapes(min_axes, max_axes))
    src = random_array(rng, shape, draw(st.sampled_from(DTYPES)))
    if src.size and draw(st.booleans()):
        src = np.asarray(rng.choice(src.flat[:3], shape))
    if src.dtype.kind == "f":
        for special in draw(st.lists(st.sampled_from([np.nan, np.inf, -np.inf, -0.0]), max_size=2)):
            src[rng.random(shape) < 0.1] = special
    mask = random_array(rng, shape, "?") if draw(st.booleans()) else None
    return src, mask, draw(st.sampled_from([0, xcore.MINMAX_SKIP_INF]))


def extremes(src, mask, flags):
    """For the least and the greatest: the value, and all its indices."""
    qualifies = (np.isfinite(src) if flags else ~np.isnan(src)) & (True if mask is None else mask)
    if not qualifies.any():
        return [(0, np.empty((0, src.ndim)))] * 2
    values = src[qualifies].min(), src[qualifies].max()
    return [(float(value), np.argwhere(qualifies & (src == value))) for value in values]


@given(st.data(), problems(0, 4))
def test_first_indices(data, problem):
    src, mask, flags = problem
    found = xcore.minMaxIdx(placed(data, src), placed(data, mask), flags)
    for side, (value, indices) in enumerate(extremes(*problem)):
        assert found[side] == value
        assert found[2 + side] == (tuple(indices[0]) if len(indices) else (-1,) * src.ndim)


@given(st.data(), problems(2, 2), st.sampled_from([0, 2, 10**6]))
def test_locations(data, problem, most):
    src, mask, flags = placed(data, problem[0]), placed(data, problem[1]), problem[2]
    first, every = xcore.minMaxLoc(src, mask, flags), xcore.minMaxLocAll(src, mask, most, flags)
    for side, (value, indices) in enumerate(extremes(*problem)):
        assert (first[side], every[side].value, every[side].count) == (value, value, len(indices))
        assert first[2 + side] == (tuple(indices[0, ::-1]) if len(indices) else (-1, -1))
        assert every[side].locations.dtype == np.int32
        assert_array_equal(every[side].locations, indices[:most, ::-1])


@pytest.mark.parametrize("shape", [(40, 30), (2, 300), (9, 2, 3)])
def test_ties_in_fortran_order(shape):
    rng = np.random.default_rng(1)
    for _ in range(50):
        src = np.asfortranarray(rng.integers(0, np.prod(shape) // 3, shape))
        first = [np.unravel_index(index, shape) for index in (src.argmin(), src.argmax())]
        assert list(xcore.minMaxIdx(src)[2:]) == first


def test_many_ties_on_several_threads():
    found = xcore.minMaxLocAll(np.eye(2000, dtype=np.uint8))
    assert (found.min.count, len(found.min.locations)) == (2000 * 1999,) * 2
    assert_array_equal(found.max.locations, np.arange(2000).repeat(2).reshape(-1, 2))


def test_64_bit_integers_are_not_cut():
    assert xcore.minMaxLoc(np.array([[1, 2**40, -5]])) == (-5, 2**40, (2, 0), (1, 0))
    assert xcore.minMaxLoc(np.array([[2**63, 2**63 + 1]], np.uint64))[2:] == ((0, 0), (1, 0))


@pytest.mark.parametrize("shape", [(6,), (2, 3), (2, 3, 1)])
def test_it_returns_what_cv2_returns(cv2, shape):
    src = np.array([3, 1, 4, 1, 5, 2], np.float32).reshape(shape)
    ours, theirs = xcore.minMaxLoc(src), cv2.minMaxLoc(src)
    assert repr(ours) == repr(theirs)
    assert tuple(xcore.minMaxLocAll(src).max.locations[0]) == theirs[3]
