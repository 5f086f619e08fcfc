import numpy as np
import pytest
from arrays import Placed, placed, random_array, seeds, shapes
from hypothesis import given
from hypothesis import strategies as st

import opencv_xcore as xcore

dtypes = st.sampled_from(["f4", "f8"])
scales = st.sampled_from([1, 40])


def log_sum_exp(x, axis):
    top = x.max(axis, keepdims=True, initial=-np.inf)
    with np.errstate(divide="ignore"):
        return top + np.log(np.exp(x - top).sum(axis, keepdims=True))


REFERENCES = {
    "softmax": lambda x, axis: np.exp(x - log_sum_exp(x, axis)),
    "logSoftmax": lambda x, axis: x - log_sum_exp(x, axis),
    "logSumExp": log_sum_exp,
    "sigmoid": lambda x, axis: 1 / (1 + np.exp(-x)),
    "scaleExp": lambda x, axis: np.exp(x) * 0.75 / 8,
}


def call(function, src, dst, axis):
    options = {"sigmoid": {}, "scaleExp": {"scale": xcore.ExtFloat(0.75, -3)}}
    return getattr(xcore, function)(src, dst=dst, **options.get(function, {"axis": axis}))


def assert_accurate(result, function, src, axis):
    exact = REFERENCES[function](src.astype(np.longdouble), axis)
    assert (result.dtype, result.shape) == (src.dtype, exact.shape)
    error = 1e-6 if src.dtype == "f4" else 1e-14
    size = np.maximum(np.abs(exact), 1 if function.startswith("log") else 0)
    with np.errstate(invalid="ignore"):
        is_close = np.abs(result - exact) <= error * size + np.finfo(src.dtype).tiny
    assert np.all(is_close | (result == exact))


@given(st.data(), seeds, st.sampled_from(list(REFERENCES)), shapes(1, 4, 40000), dtypes, scales)
def test_any_layout_and_axis(data, rng, function, shape, dtype, scale):
    src = random_array(rng, shape, dtype, scale)
    axis = data.draw(st.integers(-len(shape), len(shape) - 1))
    result = call(function, placed(data, src), None, axis)
    assert_accurate(result, function, src, axis)

    dst = Placed(data, np.zeros_like(result), writable=True)
    returned = call(function, placed(data, src), dst.array, axis)
    assert returned is dst.array or not any(result.shape)
    assert_accurate(dst.take(), function, src, axis)


@given(st.data(), seeds, shapes(0, 4), dtypes, scales)
def test_sums(data, rng, shape, dtype, scale):
    src = random_array(rng, shape, dtype, scale)
    mantissa, exponent = xcore.sumExp(placed(data, src))
    exact = np.exp(src.astype(np.longdouble)).sum()
    error = abs(np.ldexp(np.longdouble(mantissa), int(exponent)) - exact)
    assert error <= exact * (1e-6 if dtype == "f4" else 1e-14)


@pytest.mark.parametrize("function", ["softmax", "logSoftmax", "sigmoid"])
@pytest.mark.parametrize("axis", [0, 1])
def test_overlap_windows_and_broadcasts(function, axis):
    line = random_array(np.random.default_rng(3), (900,), "f4")
    windows = np.lib.stride_tricks.sliding_window_view(line, 50)
    for src in (windows, np.broadcast_to(line, (40, 900)), np.broadcast_to(line, (40, 900)).T):
        assert_accurate(call(function, src, None, axis), function, src, axis)
    for turn in (np.transpose, np.flipud, np.fliplr, np.asarray):
        square = line.reshape(30, 30).copy()
        assert_accurate(
            call(function, square, turn(square), axis), function, line.reshape(30, 30), axis
        )


def test_large_values_and_masks():
    assert xcore.softmax(np.float32([100, 99])) == pytest.approx([0.7310586, 0.2689414], rel=1e-6)
    assert list(xcore.softmax(np.float32([0, -np.inf, 0]))) == [0.5, 0, 0.5]
    assert xcore.scaleExp(np.float32([100]), (1, 0))[0] == np.inf
    total = xcore.sumExp([1000.0, 1000.0])
    assert list(xcore.scaleExp([1000.0], (1 / total.mantissa, -total.exponent))) == [
        pytest.approx(0.5)
    ]


def test_an_array_with_no_axis():
    result = xcore.sigmoid(np.float32(0))
    assert (result.shape, result.dtype, result) == ((), np.float32, 0.5)
