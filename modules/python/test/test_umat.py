import re

import numpy as np
import pytest
from arrays import random_array
from numpy.testing import assert_array_equal
from test_accumulate import FUNCTIONS, assert_accumulated, call
from test_exp import REFERENCES, assert_accurate
from test_exp import call as call_exp
from test_gemm import assert_within_bound
from test_process import run_script

import opencv_xcore as xcore

rng = np.random.default_rng(5)


def region(cv2, values):
    """A UMat of those values inside a larger one, and that one."""
    pads = [(1, 2), (3, 1)] + [(0, 0)] * (values.ndim - 2)
    parent = cv2.UMat(np.pad(values, pads, constant_values=7))
    ranges = [(before, before + size) for (before, _), size in zip(pads, values.shape, strict=True)]
    return (cv2.UMat(parent, ranges) if values.ndim > 3 else cv2.UMat(parent, *ranges[:2])), parent


def take(parent):
    """What region() holds, after a check of the rest."""
    whole = parent.get()
    result = whole[1:-2, 3:-1].copy()
    whole[1:-2, 3:-1] = 7
    assert np.all(whole == 7)
    return result


def assert_ran_on(backend):
    assert xcore.lastPath().startswith(backend + "/")


@pytest.mark.parametrize("dtype", ["f4", "f8"])
def test_gemm(cv2, backend, dtype):
    a, b, c = (random_array(rng, shape, dtype) for shape in ((20, 30), (30, 25), (20, 25)))
    src1, src2, (dst, parent) = region(cv2, a.T)[0], region(cv2, b)[0], region(cv2, c)
    created = xcore.gemm(src1, src2, 0.6, c, 1.5, flags=xcore.GEMM_1_T)
    assert_ran_on(backend)
    assert_within_bound(created.get(), a, b, 0.6, c, 1.5)
    assert xcore.gemm(a, src2, 0.6, dst, 1.5, dst) is dst
    assert_ran_on(backend)
    assert_within_bound(take(parent), a, b, 0.6, c, 1.5)


def test_complex_gemm_into_an_empty_umat(cv2, backend):
    a = random_array(rng, (9, 9), "c8")
    result = xcore.gemm(a, a.T, 1, a, 2, cv2.UMat()).get()
    assert_ran_on(backend)
    assert_within_bound(result.view("c8")[..., 0], a, a.T, 1, a, 2)


def test_no_inner_dimension(cv2, backend):
    ones = np.ones((3, 4), "f4")
    result = xcore.gemm(cv2.UMat(3, 0, cv2.CV_32F), cv2.UMat(0, 4, cv2.CV_32F), 1, ones, 2)
    assert_array_equal(result.get(), 2 * ones)


@pytest.mark.parametrize("function", FUNCTIONS)
@pytest.mark.parametrize("shape", [(9, 21), (9, 21, 3)])
def test_accumulation(cv2, backend, function, shape):
    src, factor, old = (random_array(rng, shape, dtype) for dtype in ("u1", "u1", "f4"))
    mask = random_array(rng, shape[:2], "?")
    dst, parent = region(cv2, old)
    assert call(xcore, function, region(cv2, src)[0], factor, dst, mask) is dst
    assert_ran_on(backend)
    assert_accumulated(take(parent), function, src, factor, old, mask)


def test_an_ndarray_accumulator_is_updated_from_a_umat(opencl):
    dst = np.ones((4, 5), "f4")
    assert xcore.accumulate(opencl.UMat(dst), dst) is dst
    assert_ran_on("cpu")
    assert_array_equal(dst, np.full((4, 5), 2))


def test_a_new_accumulator_is_a_umat(cv2, backend):
    src = random_array(rng, (5, 6, 3), "u1")
    assert_array_equal(xcore.accumulateWeighted(cv2.UMat(src), None, 0.1).get(), src)
    assert_ran_on(backend)
    with pytest.raises(ValueError, match="dst is 0 x 0"):
        xcore.accumulate(src, cv2.UMat())


@pytest.mark.parametrize("dtype", ["u1", "f4"])
def test_searches(cv2, backend, dtype):
    src, mask = random_array(rng, (40, 50), dtype), random_array(rng, (40, 50), "?")
    umat = region(cv2, src)[0]
    for function in (xcore.minMaxLoc, xcore.minMaxIdx, xcore.minMaxLocAll):
        expected = repr(function(src, mask))
        assert repr(function(umat, mask)) == expected
        assert_ran_on(backend)
    assert xcore.minMaxLoc(cv2.UMat()) == (0, 0, (-1, -1), (-1, -1))


@pytest.mark.parametrize("function", list(REFERENCES))
@pytest.mark.parametrize(("shape", "axis"), [((9, 21), -1), ((9, 21, 3), -1), ((2, 5, 4, 6), 1)])
def test_exp_functions(cv2, backend, function, shape, axis):
    src = random_array(rng, shape, "f4")
    for umat in (cv2.UMat(src), region(cv2, src)[0]):
        result = call_exp(function, umat, None, axis).get()
        assert_ran_on(backend)
        assert_accurate(np.atleast_3d(result) if src.ndim == 3 else result, function, src, axis)
        assert xcore.sumExp(umat) == pytest.approx(xcore.sumExp(src), rel=2e-6)


def test_in_place_on_a_region_of_many_axes(cv2, backend):
    src = random_array(rng, (2, 5, 4, 6), "f4")
    umat, parent = region(cv2, src)
    xcore.softmax(umat, umat, 1)
    assert_accurate(take(parent), "softmax", src, 1)


@pytest.mark.parametrize("shape", [(4, 5, 600), (3, 5, 2, 6)])
def test_regions_of_many_axes_through_the_host(cv2, backend, shape):
    values = random_array(rng, shape, "f4")
    parent = xcore.accumulate(
        values, None, cv2.UMat(np.ones(shape[:2], "u1")) if len(shape) == 3 else None
    )
    parent = parent if isinstance(parent, cv2.UMat) else cv2.UMat(parent)
    part = cv2.UMat(parent, [(1, 3), (1, 3), *((0, size) for size in shape[2:])])
    assert_array_equal(xcore.accumulate(part, np.zeros_like(values[1:3, 1:3])), values[1:3, 1:3])
    cv2.ocl.setUseOpenCL(False)
    xcore.accumulate(part, part)
    cv2.ocl.setUseOpenCL(backend == "opencl")
    values[1:3, 1:3] *= 2
    assert_array_equal(parent.get(), values)


def test_a_new_result_of_any_shape(cv2, backend):
    src = random_array(rng, (2, 3, 200), "f4")
    assert_accurate(xcore.softmax(src, cv2.UMat()).get(), "softmax", src, -1)
    assert xcore.softmax(src[..., :0], cv2.UMat()).get() is None


def test_a_vector(cv2, backend):
    src = np.float32([3, 1, 9, 2])
    assert xcore.minMaxLoc(cv2.UMat(src)) == cv2.minMaxLoc(src)
    assert_accurate(xcore.softmax(cv2.UMat(src), axis=0).get().ravel(), "softmax", src, 0)


def test_a_umat_from_before_opencl_was_on(opencl):
    opencl.ocl.setUseOpenCL(False)
    dst = opencl.UMat(np.ones((4, 5), "f4"))
    opencl.ocl.setUseOpenCL(True)
    xcore.accumulate(opencl.UMat(np.ones((4, 5), "f4")), dst)
    assert_ran_on("cpu")
    assert_array_equal(dst.get(), np.full((4, 5), 2))


def test_calls_mix_with_those_of_cv2_without_a_wait(opencl):
    ones, total = (opencl.UMat(np.full((200, 300), value, "f4")) for value in (1, 0))
    for _ in range(200):
        xcore.accumulate(opencl.add(ones, ones), total)
        opencl.subtract(total, ones, total)
    assert_array_equal(total.get(), np.full((200, 300), 200))


def test_nothing_is_transferred(opencl, tmp_path):
    if "pthread" not in opencl.ocl.Device.getDefault().name():
        pytest.skip("only PoCL can list its commands")
    script = """
    import cv2, numpy as np, opencv_xcore as xcore
    matrix, blob = (cv2.UMat(np.ones(shape, "f4")) for shape in ((8, 8), (2, 3, 4, 5)))
    for _ in range(TURNS):
        xcore.accumulate(xcore.softmax(xcore.gemm(matrix, matrix, 1, None, 0)), matrix)
        xcore.softmax(blob, axis=1)
    cv2.ocl.finish()
    """

    def count_commands(turns):
        log = tmp_path / f"{turns}.log"
        tracing = {"POCL_TRACING": "text", "POCL_TRACING_OPT": str(log)}
        run_script(script.replace("TURNS", str(turns)), **tracing)
        kinds = "ndrange_kernel", "read_buffer|write_buffer|map_buffer"
        return [len(re.findall(kind, log.read_text())) for kind in kinds]

    (launches, transfers), (more_launches, more_transfers) = count_commands(2), count_commands(3)
    assert more_launches >= launches + 4
    assert more_transfers == transfers > 0
