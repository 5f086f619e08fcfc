// An output may be an input, or overlap one in any way.
#include "gemm_tester.hpp"

namespace opencv_test {
namespace {

class GemmOverlap : public BackendTest {
protected:
    struct Regions {
        Rect a, b, c, d;
    };

    // All four are regions of one matrix.
    static void check(const Regions& regions, int type, int flags) {
        const Rect whole = regions.a | regions.b | regions.c | regions.d;
        Mat parent(whole.br().y, whole.br().x, type);
        RNG(5).fill(parent, RNG::UNIFORM, -1, 1);
        Mat expected = parent.clone();
        GemmTester apart({regions.d.height, regions.d.width, 1}, type);
        apart.arguments = {
            parent(regions.a), parent(regions.b), 0.6, parent(regions.c), 1.5, flags};
        apart.run(GetParam()).copyTo(expected(regions.d));

        const auto multiplyWithin = [&](const auto& array) {
            xcore::gemm(array(regions.a), array(regions.b), 0.6, array(regions.c), 1.5,
                        array(regions.d), flags);
        };
        if (GetParam().isOpenCl()) {
            UMat onDevice;
            parent.copyTo(onDevice);
            multiplyWithin(onDevice);
            onDevice.copyTo(parent);
        } else {
            multiplyWithin(parent);
        }
        EXPECT_EQ(xcore::lastPath().rfind(GetParam().kind(), 0), 0U);
        EXPECT_TRUE(haveSameBits(parent, expected))
            << "dst at " << regions.d << ", " << apart.description();
    }
};
INSTANTIATE_FOR_BACKENDS(GemmOverlap, gemmBackends());

TEST_P(GemmOverlap, DstIsAnInputOrLiesAcrossThem) {
    for (const int type : GetParam().types()) {
        for (const int n : {2, 16, 150}) {
            const Rect a(0, 0, n, n), b(n, 0, n, n), c(0, n, n, n);
            for (const int flags : {0, int{GEMM_1_T | GEMM_2_T | GEMM_3_T}}) {
                for (const Point corner :
                     {a.tl(), b.tl(), c.tl(), Point(1, n), Point(0, n + 1), Point(n / 2, n / 2),
                      Point(2 * n - 1, n - 1), Point(n, n)}) {
                    check({a, b, c, Rect(corner, Size(n, n))}, type, flags);
                }
                check({a, a, a, a}, type, flags);
            }
        }
    }
}

// Here nothing is copied, so each route must read C before it writes D.
TEST_P(GemmOverlap, DstIsCOnEveryRoute) {
    const Regions regions{{0, 0, 300, 13}, {0, 13, 77, 300}, {80, 20, 77, 13}, {80, 20, 77, 13}};
    overrides().blockBytes = 8 << 10;
    for (const int type : GetParam().types()) {
        for (const char* route : GetParam().routes(type)) {
            for (const int slices : {1, 2}) {
                overrides().route = route;
                overrides().slices = slices;
                check(regions, type, 0);
            }
        }
    }
}

TEST_P(GemmOverlap, PointsTransformedInPlace) {
    const Rect points(0, 3, 3, 5000), matrix(0, 0, 3, 3), sums(0, 5003, 3, 5000);
    check({points, matrix, sums, sums}, CV_32F, 0);
    check({points, matrix, sums, points}, CV_32F, 0);
}

// Too large for one copy of the output.
TEST_P(GemmOverlap, LargeFactorsTransformedInPlace) {
    const Rect points(0, 3, 3, 800000), forPoints(0, 0, 3, 3);
    check({points, forPoints, points, points}, CV_32F, 0);
    check({points, forPoints, points + Point(0, 1), points + Point(0, 1)}, CV_32F, 0);
    const Rect planes(3, 0, 800000, 3);
    check({forPoints, planes, planes, planes}, CV_32F, 0);
}

template <class Array>
void checkReallocatedInput() {
    const GemmTester tester({40, 30, 50}, CV_32F);
    Array a, b;
    tester.arguments.a.copyTo(a);
    tester.arguments.b.copyTo(b);
    xcore::gemm(a, b, 0.6, tester.arguments.c, 1.5, a);
    Mat result;
    a.copyTo(result);
    EXPECT_TRUE(GemmReference(tester.arguments).bounds(result));
}

TEST_P(GemmOverlap, DstIsAnInputOfAnotherSize) {
    GetParam().isOpenCl() ? checkReallocatedInput<UMat>() : checkReallocatedInput<Mat>();
}

}  // namespace
}  // namespace opencv_test
