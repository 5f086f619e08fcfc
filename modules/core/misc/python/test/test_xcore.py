"""cv2.xcore, as OpenCV's generator binds it. The numerical contracts are tested in C++."""

import os
import re
import unittest
from pathlib import Path

import cv2
import numpy as np
from numpy.testing import assert_allclose, assert_array_equal

xcore = cv2.xcore
rng = np.random.default_rng(1)


def random(*shape):
    return rng.standard_normal(shape).astype(np.float32)


def softmax(x, axis):
    e = np.exp(x.astype(np.float64))
    return e / e.sum(axis, keepdims=True)


class Binding(unittest.TestCase):
    def test_every_function_of_the_header_is_there(self):
        header = Path(__file__).parents[3] / "include/opencv2/xcore.hpp"
        names = set(re.findall(r"^CV_EXPORTS\w* \w+ (\w+)\(", header.read_text(), re.MULTILINE))
        assert {"gemm", "minMaxIdx", "lastPath"} <= names
        assert not names - set(dir(xcore))

    def test_gemm(self):
        a, b, c = random(30, 40), random(50, 40), random(30, 50)
        result = xcore.gemm(a, b, 2, c, 0.5, flags=cv2.GEMM_2_T)
        assert_allclose(result, 2 * a @ b.T + 0.5 * c, atol=1e-4)
        assert xcore.lastPath().startswith("cpu")

    def test_umats_are_multiplied_on_opencl(self):
        if not cv2.ocl.useOpenCL():
            assert not os.environ.get("OPENCV_TEST_REQUIRE_OPENCL")
            self.skipTest("there is no OpenCL device")
        a, b = random(130, 140), random(140, 150)
        result = xcore.gemm(cv2.UMat(a), cv2.UMat(b), 1, None, 0)
        assert xcore.lastPath().startswith("opencl")
        assert_allclose(result.get(), a @ b, atol=1e-4)

    def test_a_vector_as_a_bias_is_a_row(self):
        a, bias = random(5, 5), random(5)
        assert_allclose(xcore.gemm(a, a, 1, bias, 1), a @ a + bias, atol=1e-5)

    def test_batches_have_numpys_axes(self):
        for ofA, ofB in [((9, 4, 3), (9, 3, 2)), ((9, 4, 3), (3, 1)), ((2, 1, 4, 3), (5, 3, 2))]:
            a, b = random(*ofA), random(*ofB)
            assert_allclose(xcore.matmul(a, b), a @ b, atol=1e-5)
            assert_allclose(xcore.matmul(cv2.UMat(a), cv2.UMat(b)).get(), a @ b, atol=1e-5)
        a, vector = random(4, 4), random(4)
        assert_allclose(xcore.matmul(a, vector).ravel(), a @ vector, atol=1e-5)
        assert_allclose(xcore.matmul(vector, a).ravel(), vector @ a, atol=1e-5)

    def test_peaks(self):
        found = xcore.findPeaks(np.float32([0, 2, 1, 5, 5, 0]))
        assert_array_equal(found.locations, [[3, 0], [1, 0]])
        assert_array_equal(np.ravel(found.values), [5, 2])
        found = xcore.findPeaks(np.uint8([[4, 2, 3, 1]]), threshold=2, flags=xcore.PEAKS_MINIMA)
        assert_array_equal(found.locations, [[3, 0]])

    def test_top_k(self):
        for shape in [(7,), (4, 5), (4, 5, 3), (2, 3, 4, 5)]:
            src = random(*shape)
            for k in 1, 2:
                values, indices = xcore.topK(src, k, flags=xcore.TOPK_SMALLEST)
                assert_array_equal(values.ravel(), np.sort(src)[..., :k].ravel())
                assert_array_equal(indices.ravel(), np.argsort(src)[..., :k].ravel())

    def test_accumulations(self):
        frame = np.full((4, 5, 3), 10, np.uint8)
        total = xcore.accumulate(frame, None)
        xcore.accumulateSquare(frame, total)
        xcore.accumulateProduct(frame, frame, total)
        xcore.accumulateWeighted(frame, total, 0.5)
        assert_array_equal(total, np.full(frame.shape, 110, np.float32))

    def test_searches(self):
        src = np.float32([[np.nan, 3, 1], [3, np.inf, 2]])
        assert xcore.minMaxLoc(src, flags=xcore.MINMAX_SKIP_INF) == (1, 3, (2, 0), (1, 0))
        found = xcore.minMaxLocAll(src, flags=xcore.MINMAX_SKIP_INF).max
        assert (found.value, found.count) == (3, 2)
        assert_array_equal(found.locations, [[1, 0], [0, 1]])

    def test_opencvs_own_search_of_a_vector_which_a_hal_may_serve(self):
        src = random(100)
        assert cv2.minMaxLoc(src) == xcore.minMaxLoc(src)

    def test_an_index_has_the_arrays_own_axes(self):
        for shape in [(7,), (7, 1), (4, 5), (4, 5, 3), (4, 5, 1), (2, 3, 4, 5)]:
            src = random(*shape)
            least, greatest, *indices = xcore.minMaxIdx(src)
            assert [src[tuple(np.ravel(index))] for index in indices] == [src.min(), src.max()]
            assert [len(index) for index in indices] == [len(shape)] * 2
            assert (least, greatest) == (src.min(), src.max())

    def test_a_vector_is_one_slice(self):
        src = np.float32([100, 99])
        for result in xcore.softmax(src), xcore.softmax(cv2.UMat(src)).get():
            assert_allclose(result.ravel(), [0.7310586, 0.2689414], rtol=1e-6)
        assert_allclose(xcore.logSumExp(src).ravel(), [100.31326], rtol=1e-6)

    def test_an_axis_counts_the_arrays_own(self):
        for shape in [(6, 1), (4, 5), (4, 5, 3), (4, 5, 1), (2, 3, 600), (2, 3, 4, 5)]:
            src = random(*shape)
            for axis in range(-len(shape), len(shape)):
                expected = softmax(src, axis)
                assert_allclose(xcore.softmax(src, axis=axis), expected, rtol=1e-6)
                dst = np.empty_like(src)
                assert xcore.logSoftmax(src, dst, axis) is dst
                assert_allclose(dst, np.log(expected), atol=1e-5)
                assert xcore.logSumExp(src, axis=axis).shape == src.sum(axis, keepdims=True).shape

    def test_extended_numbers(self):
        src = random(3, 4) + 500
        total = xcore.sumExp(src)
        result = xcore.scaleExp(src, xcore.ExtFloat(1 / total.mantissa, -total.exponent))
        assert_allclose(result, softmax(src, None), rtol=3e-6)
        assert_allclose(xcore.sigmoid(src - src), 0.5)

    def test_an_error_names_its_cause(self):
        with self.assertRaisesRegex(cv2.error, "src2 is 64FC1 but src1 is 32FC1"):  # noqa: PT027
            xcore.gemm(random(2, 2), np.eye(2), 1, None, 0)


if __name__ == "__main__":
    unittest.main()
