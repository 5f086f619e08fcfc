// matmul on Mat and UMat. OpenCV's peer is a loop of cv::gemm.
#include <opencv2/xcore.hpp>

#include "benchmark.hpp"
#include "opencv_peers.hpp"

namespace opencv_test {
namespace {

using namespace perf;

// The side of the matrices, and how many there are.
class MatmulBenchmark : public Benchmark<tuple<int, int>> {
protected:
    template <class Array>
    void runOn(Pace pace) {
        const bool isXcore = selectsXcoreOverOpenCv();
        const int side = get<0>(GetParam()), count = get<1>(GetParam());
        Array a(count * side, side, CV_32F), b(a.size(), CV_32F), dst(a.size(), CV_32F);
        for (Array* factor : {&a, &b}) randu(*factor, -1, 1);
        declare.in(a, b, WARMUP_NONE).out(dst);
        const int sizes[] = {count, side, side};
        const Array as = a.reshape(1, 3, sizes), bs = b.reshape(1, 3, sizes),
                    products = dst.reshape(1, 3, sizes);
        measure(pace,
                [&] { isXcore ? xcore::matmul(as, bs, products) : matmulWithOpenCv(a, b, dst); });

        expectBackend(backendFor(pace));
        if (isWritingSanity()) {
            const Mat expected(dst.size(), CV_32F);
            matmulWithOpenCv(_InputArray(a).getMat(), _InputArray(b).getMat(), expected);
            EXPECT_MAT_NEAR(expected, dst, 1e-4);
        }
        SANITY_CHECK(dst, 1e-4);
    }
};

using MatmulMat = MatmulBenchmark;
using MatmulUMat = MatmulBenchmark;

PERF_TEST_P(MatmulMat, Overview, Values(make_tuple(8, 1000))) { runOn<Mat>(Pace::BackToBack); }
PERF_TEST_P(MatmulMat, Sides, Combine(Values(3, 4, 16, 32, 100), Values(10, 1000))) {
    runOn<Mat>(Pace::BackToBack);
}
OCL_PERF_TEST_P(MatmulUMat, Sides, Combine(Values(4, 16, 32), Values(1000))) {
    runOn<UMat>(Pace::OnDevice);
}

}  // namespace
}  // namespace opencv_test
