import numpy as np
import pytest
from arrays import Placed, placed, random_array, seeds
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_array_equal

import opencv_xcore as xcore

DTYPES = ["float32", "float64", "complex64", "complex128"]
sides = st.one_of(st.integers(0, 5), st.integers(1, 90))


def assert_within_bound(result, a, b, alpha, c, beta):
    assert result.dtype == a.dtype
    wide = np.clongdouble if a.dtype.kind == "c" else np.longdouble
    alpha, beta = (a.real.dtype.type(weight) for weight in (alpha, beta))
    exact = alpha * (a.astype(wide) @ b.astype(wide)) + beta * c.astype(wide)
    size = abs(alpha) * (np.abs(a) @ np.abs(b)) + abs(beta) * np.abs(c)
    bound = (a.shape[1] + 16) * np.finfo(a.dtype).eps * size
    assert result.shape == exact.shape
    assert np.all(np.abs((result - exact).real) <= bound)
    assert np.all(np.abs((result - exact).imag) <= bound)


@given(st.data(), seeds, sides, sides, sides, st.sampled_from(DTYPES), st.integers(0, 7))
def test_any_layout_meets_the_bound(data, rng, m, n, k, dtype, flags):
    a, b, c = (random_array(rng, shape, dtype) for shape in ((m, k), (k, n), (m, n)))
    alpha, beta = data.draw(st.sampled_from([(0.6, 1.5), (1, 0), (0, -2)]))
    src1, src2, src3 = (placed(data, x.T if flags >> i & 1 else x) for i, x in enumerate((a, b, c)))
    assert_within_bound(
        xcore.gemm(src1, src2, alpha, src3, beta, flags=flags), a, b, alpha, c, beta
    )

    dst = Placed(data, np.zeros_like(c), writable=True)
    assert xcore.gemm(src1, src2, alpha, src3, beta, dst.array, flags) is dst.array or m == n == 0
    assert_within_bound(dst.take(), a, b, alpha, c, beta)


@given(st.data(), seeds, sides, sides, sides)
def test_a_third_axis_holds_complex_numbers(data, rng, m, n, k):
    a, b, c = (random_array(rng, shape, "complex64") for shape in ((m, k), (k, n), (m, n)))
    src1, src2, src3 = (placed(data, np.stack([x.real, x.imag], -1)) for x in (a, b, c))
    dst = Placed(data, np.zeros((m, n, 2), np.float32), writable=True)
    xcore.gemm(src1, src2, 2, src3, 3, dst.array)
    for result in (xcore.gemm(src1, src2, 2, src3, 3), dst.take()):
        assert result.shape == (m, n, 2)
        assert_within_bound(result[..., 0] + 1j * result[..., 1], a, b, 2, c, 3)


@given(seeds, st.integers(1, 40), st.sampled_from(DTYPES), st.data())
def test_the_output_may_overlap_the_inputs(rng, n, dtype, data):
    parent = random_array(rng, (2 * n, 2 * n), dtype)

    def region():
        top, left = data.draw(st.tuples(st.integers(0, n), st.integers(0, n)))
        square = parent[top : top + n, left : left + n]
        return data.draw(st.sampled_from([square, square.T, square[::-1], parent[::2, ::2]]))

    a, b, c, dst = region(), region(), region(), region()
    before = a.copy(), b.copy(), 0.6, c.copy(), 1.5
    assert_within_bound(xcore.gemm(a, b, 0.6, c, 1.5, dst), *before)


@pytest.mark.parametrize("order", "CF")
def test_an_overlap_changes_no_bit(order):
    rng = np.random.default_rng(2)
    for m, n, k in rng.integers(1, [6, 60, 200], (200, 3)):
        parent = np.asarray(random_array(rng, (m, n + k), "f4"), order=order)
        a, b, dst = parent[:, :k], random_array(rng, (k, n), "f4"), parent[:, :n]
        apart = xcore.gemm(a, b, 1, None, 0, np.empty_like(dst))
        np.testing.assert_array_equal(xcore.gemm(a, b, 1, None, 0, dst), apart)


@pytest.mark.parametrize("shape", [(5, 7, 3), (70, 90, 300), (1, 600, 700), (2000, 3, 3)])
def test_broadcast_inputs(shape):
    m, n, k = shape
    rng = np.random.default_rng(1)
    for axis in (0, 1):
        a, b, c = (
            np.broadcast_to(random_array(rng, (rows, 1) if axis else (1, cols), "f4"), (rows, cols))
            for rows, cols in ((m, k), (k, n), (m, n))
        )
        assert_within_bound(xcore.gemm(a, b, 0.6, c, 1.5), a, b, 0.6, c, 1.5)


def test_vectors():
    v, w, matrix = np.arange(3.0), np.arange(2.0) + 1, np.arange(6.0).reshape(2, 3)
    assert_array_equal(xcore.gemm(matrix, v, 1, w, 1), (matrix @ v + w)[:, None])
    assert_array_equal(xcore.gemm(w, matrix, 1, v, 1), [w @ matrix + v])
    assert_array_equal(xcore.gemm(w, matrix, 1, v, 1, flags=xcore.GEMM_3_T), [w @ matrix + v])
    assert_array_equal(xcore.gemm(v, v, 1, None, 0), [[5]])
    assert_array_equal(xcore.gemm(v, v, 1, None, 0, flags=xcore.GEMM_1_T), [[5]])
    assert_array_equal(xcore.gemm(v, w, 1, None, 0, flags=xcore.GEMM_2_T), np.outer(v, w))
    assert_array_equal(xcore.gemm(matrix, v, 1, None, 0, np.empty(2)), matrix @ v)
    assert_array_equal(xcore.gemm(w, matrix, 1, None, 0, np.empty(3)), w @ matrix)


def test_absent_terms_are_not_read():
    ones, nans = np.ones((16, 16), np.float32), np.full((16, 16), np.nan, np.float32)
    assert_array_equal(xcore.gemm(ones, ones, 1, nans, 0), 16 * ones)
    assert_array_equal(xcore.gemm(ones, ones, 1, "anything", 0), 16 * ones)
    assert_array_equal(xcore.gemm(nans, ones, 0, ones, 2), 2 * ones)
    assert_array_equal(xcore.gemm(ones, ones, 1, np.array([]), 1, np.array([])), 16 * ones)


@pytest.mark.parametrize("shape", [(4, 4), (4, 4, 1), (4, 4, 2)])
def test_it_returns_what_cv2_returns(cv2, shape):
    a, b, c = np.arange(3 * np.prod(shape), dtype=np.float32).reshape(3, *shape)
    keywords = {"src1": a, "src2": b, "alpha": 2, "src3": c, "beta": 3, "flags": cv2.GEMM_2_T}
    assert_array_equal(xcore.gemm(**keywords), cv2.gemm(**keywords))
    assert xcore.gemm(**keywords).shape == cv2.gemm(**keywords).shape


def test_a_bias():
    a, bias = np.arange(9.0).reshape(3, 3), np.arange(3.0)
    for c in (bias, bias[None], bias[:, None], bias[1:2]):
        assert_array_equal(xcore.gemm(a, a, 1, c, 2), a @ a + 2 * c)
    assert_array_equal(xcore.gemm(a, a[:, :2], 1, bias, 1), a @ a[:, :2] + bias[:, None])


@st.composite
def batches(draw):
    """The shapes of two factors, either of which may be a vector."""
    m, n, k = (draw(st.one_of(st.integers(0, 5), st.sampled_from([16, 33, 70]))) for _ in "mnk")
    whole = draw(st.lists(st.integers(0, 4), max_size=3))

    def shape(matrix):
        batch = [draw(st.sampled_from([size, size, 1])) for size in whole]
        return (
            (k,) if draw(st.integers(0, 5)) == 0 else (*batch[draw(st.integers(0, 3)) :], *matrix)
        )

    return shape((m, k)), shape((k, n))


@given(st.data(), seeds, batches(), st.sampled_from(DTYPES), st.integers(0, 3))
def test_matmul_is_numpys(data, rng, shapes, dtype, flags):
    # Products of small integers are exact.
    a, b = (random_array(rng, shape, dtype).round() for shape in shapes)
    expected = a @ b
    given = [
        placed(data, x.swapaxes(-1, -2) if flags >> i & 1 and x.ndim > 1 else x)
        for i, x in enumerate((a, b))
    ]
    result = xcore.matmul(*given, flags=flags)
    assert (result.shape, result.dtype) == (expected.shape, expected.dtype)
    assert_array_equal(result, expected)
    if expected.size:
        dst = Placed(data, np.zeros_like(expected), writable=True)
        assert xcore.matmul(*given, dst.array, flags) is dst.array
        assert_array_equal(dst.take(), expected)
