// Scratch is the only memory that the kernels ask for with an alignment, so replacing those two
// operators shows all of it.
#include <atomic>
#include <cstring>
#include <new>
#include <thread>

#include "any_call.hpp"
#include "gemm_tester.hpp"

namespace {

std::atomic<int64_t> allocations{0}, liveBytes{0}, peakBytes{0};
std::atomic<int> allocationsToFailure{0};

constexpr char kGuard[1024] = "Nothing may be written past the end of scratch.";

struct Header {
    void* block;
    size_t bytes;
};

}  // namespace

void* operator new(size_t bytes, std::align_val_t alignment) {
    if (--allocationsToFailure == 0) throw std::bad_alloc();
    size_t space = bytes + sizeof(kGuard) + static_cast<size_t>(alignment);
    void* block = ::operator new(space + sizeof(Header));
    void* data = static_cast<Header*>(block) + 1;
    std::align(static_cast<size_t>(alignment), bytes, data, space);
    static_cast<Header*>(data)[-1] = {block, bytes};
    std::memcpy(static_cast<char*>(data) + bytes, kGuard, sizeof(kGuard));
    ++allocations;
    peakBytes = std::max<int64_t>(peakBytes, liveBytes += static_cast<int64_t>(bytes));
    return data;
}

void operator delete(void* data, std::align_val_t /*alignment*/) noexcept {
    if (!data) return;
    const Header header = static_cast<Header*>(data)[-1];
    EXPECT_EQ(std::memcmp(static_cast<char*>(data) + header.bytes, kGuard, sizeof(kGuard)), 0);
    liveBytes -= static_cast<int64_t>(header.bytes);
    ::operator delete(header.block);
}

void operator delete(void* data, size_t /*bytes*/, std::align_val_t alignment) noexcept {
    operator delete(data, alignment);
}

namespace opencv_test {
namespace {

void runDemandingProducts() {
    const tuple<Shape, int, int> cases[] = {
        {{2500, 1200, 1700}, CV_32FC1, GEMM_1_T}, {{1100, 700, 1700}, CV_64FC2, 7},
        {{128, 128, 20000}, CV_64FC2, 0},         {{200000, 8, 40}, CV_64FC1, GEMM_1_T},
        {{100, 20000, 300}, CV_32FC1, GEMM_3_T},  {{16, 3, 300000}, CV_64FC2, 0},
        {{1, 100000, 200}, CV_32FC1, 0}};
    for (const auto& [shape, type, flags] : cases) {
        const GemmArguments given = GemmTester(shape, type, flags).arguments;
        Mat result;
        xcore::gemm(given.a, given.b, 1, given.c, 1, result, flags);
    }
    Mat square = Mat::zeros(1400, 1400, CV_32F);
    xcore::gemm(square, square, 1, noArray(), 0, square);
    Mat points = Mat::zeros(4'000'000, 3, CV_32F);
    xcore::gemm(points, Matx33f::eye(), 1, noArray(), 0, points);
}

TEST_F(XcoreTest, GemmScratchIsBoundedReusedAndFreed) {
    setNumThreads(1);
    const int64_t before = liveBytes;
    peakBytes = before;
    std::thread([&] {
        runDemandingProducts();
        EXPECT_GT(peakBytes - before, 8 << 20);
        EXPECT_LT(peakBytes - before, 32'000'000);
        const int64_t whenWarm = allocations;
        runDemandingProducts();
        EXPECT_EQ(allocations, whenWarm);
    }).join();
    EXPECT_EQ(liveBytes, before);
}

TEST_F(XcoreTest, PassesOverLargeArraysNeedLittleScratch) {
    setNumThreads(1);
    const int64_t before = liveBytes;
    peakBytes = before;
    std::thread([] {
        const Mat scores = randomMat(theRNG(), {4000, 2000}, CV_32F, -9, 9, false);
        for (const int rows : {1, 2000, 2'000'000}) {
            const Mat src = scores.reshape(1, rows);
            Mat dst, indices;
            xcore::accumulate(src, dst);
            xcore::sigmoid(src, dst);
            xcore::sumExp(src);
            xcore::minMaxLocAll(src);
            xcore::findPeaks(src, 10);
            for (const int axis : {0, 1}) xcore::softmax(src, dst, axis);
            xcore::topK(src, dst, indices, 3);
        }
    }).join();
    EXPECT_LT(peakBytes - before, 32'000'000 / 8);
    EXPECT_EQ(liveBytes, before);
}

// On a new thread, whose scratch is no larger than this call asks for.
TEST_F(XcoreTest, SoftmaxOfPlanesThatLieSideBySideStaysInItsScratch) {
    const Mat src = randomMat(theRNG(), {256, 700}, CV_32F, -9, 9, false);
    Mat expected, result = src.clone();
    xcore::softmax(src, expected, 0);
    const size_t steps[] = {16 * sizeof(float), result.step};
    const Mat planes({16, 700, 16}, CV_32F, result.data, steps);
    std::thread([&] { xcore::softmax(planes, planes, 1); }).join();
    EXPECT_MAT_NEAR(expected, result, 1e-7);
}

// On a new thread, which has no scratch yet.
TEST_F(XcoreTest, EachFailedAllocationIsAnErrorAndTheNextCallWorks) {
    int errors = 0;
    for (int round = 0; round < 20; ++round) {
        for (const AnyCall& any : drawCalls(round)) {
            const vector<Mat> expected = any.runOnCopies(false);
            bool hasFailed = true;
            for (int count = 1; hasFailed; ++count) {
                std::thread([&] {
                    allocationsToFailure = count;
                    const auto wasRaised =
                        raises([&] { any.runOnCopies(false); }, {"not enough memory"});
                    hasFailed = allocationsToFailure.exchange(0) <= 0;
                    errors += hasFailed ? 1 : 0;
                    EXPECT_EQ(bool{wasRaised}, hasFailed) << any.description();
                    EXPECT_TRUE(areSame(any.runOnCopies(false), expected)) << any.description();
                }).join();
            }
        }
    }
    EXPECT_GT(errors, 20);
}

TEST_F(XcoreTest, GemmWorksFromADestructorAtAThreadsEnd) {
    struct LateCaller {
        Mat& square;
        ~LateCaller() { xcore::gemm(square, square, 1, noArray(), 0, square); }
    };
    Mat square = Mat::ones(20, 20, CV_32F);
    const int64_t before = liveBytes;
    std::thread([&] {
        // Made before the scratch, and so destroyed after it.
        thread_local const LateCaller late{square};
        xcore::gemm(square, square, 1, noArray(), 0, square);
    }).join();
    EXPECT_EQ(countNonZero(square == 8000), 400);
    EXPECT_EQ(liveBytes, before);
}

}  // namespace
}  // namespace opencv_test
