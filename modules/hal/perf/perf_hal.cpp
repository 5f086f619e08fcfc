// Calls of OpenCV alone, to be timed on a libopencv_core with the HAL and on one without.
#include <opencv2/ts.hpp>

namespace opencv_test {
namespace {

using namespace perf;

Mat randomMat(int rows, int cols, int type) {
    Mat mat(rows, cols, type);
    // The limits of 8U would let a search stop early.
    CV_MAT_DEPTH(type) == CV_8U ? randu(mat, 1, 255) : randu(mat, 0, 1);
    return mat;
}

// M x N x K, the type and the flags.
using Product = tuple<Vec3i, MatType, int>;
using Gemm = TestBaseWithParam<Product>;

vector<Product> products() {
    vector<Product> cases;
    for (const int type : {CV_32F, CV_64F}) {
        for (const int side : {3, 4, 6, 16, 64, 128, 640, 1280})
            cases.emplace_back(Vec3i::all(side), type, 0);
        cases.emplace_back(Vec3i::all(3), type, GEMM_2_T);
        cases.emplace_back(Vec3i(3, 1, 3), type, 0);
        cases.emplace_back(Vec3i(6, 6, 1000), type, GEMM_1_T);
        cases.emplace_back(Vec3i(100000, 3, 3), type, 0);
        cases.emplace_back(Vec3i(1, 1000, 2048), type, GEMM_2_T);
        cases.emplace_back(Vec3i(64, 2048, 1000), type, 0);
    }
    cases.emplace_back(Vec3i::all(8), CV_32FC2, 0);
    cases.emplace_back(Vec3i::all(256), CV_32FC2, 0);
    return cases;
}

PERF_TEST_P(Gemm, Product, ValuesIn(products())) {
    const auto& [sizes, type, flags] = GetParam();
    const int m = sizes[0], n = sizes[1], k = sizes[2];
    const Mat a = flags & GEMM_1_T ? randomMat(k, m, type) : randomMat(m, k, type);
    const Mat b = flags & GEMM_2_T ? randomMat(n, k, type) : randomMat(k, n, type);
    Mat dst(m, n, type);

    TEST_CYCLE() cv::gemm(a, b, 1, noArray(), 0, dst, flags);

    SANITY_CHECK(dst, 2e-5 * k);
}

// Features x samples.
using Pca = TestBaseWithParam<Size>;

PERF_TEST_P(Pca, Fit, Values(Size(128, 5000), Size(4096, 150))) {
    const Mat samples = randomMat(GetParam().height, GetParam().width, CV_32F);
    PCA pca;

    TEST_CYCLE() pca(samples, noArray(), PCA::DATA_AS_ROW, 32);

    SANITY_CHECK(pca.eigenvalues, 1e-3, ERROR_RELATIVE);
}

PERF_TEST_P(Pca, Project, Values(Size(128, 5000), Size(4096, 150), Size(4096, 1))) {
    const Mat samples = randomMat(GetParam().height, GetParam().width, CV_32F);
    PCA pca;
    pca.mean = randomMat(1, samples.cols, CV_32F);
    pca.eigenvectors = randomMat(32, samples.cols, CV_32F);
    Mat projected;

    TEST_CYCLE() pca.project(samples, projected);

    SANITY_CHECK(projected, 0.01);
}

using MinMax = TestBaseWithParam<tuple<Size, MatType>>;

PERF_TEST_P(MinMax, Loc,
            Combine(Values(Size(3, 3), Size(9, 8), Size(80, 1), szVGA, sz1080p),
                    Values(CV_8U, CV_32F, CV_64F))) {
    const auto& [size, type] = GetParam();
    const Mat src = randomMat(size.height, size.width, type);
    double least = 0, greatest = 0;
    Point leastAt, greatestAt;

    TEST_CYCLE() cv::minMaxLoc(src, &least, &greatest, &leastAt, &greatestAt);

    const vector<double> found{least,           greatest,           1.0 * leastAt.x,
                               1.0 * leastAt.y, 1.0 * greatestAt.x, 1.0 * greatestAt.y};
    SANITY_CHECK(found);
}

}  // namespace
}  // namespace opencv_test

CV_PERF_TEST_MAIN(hal)
