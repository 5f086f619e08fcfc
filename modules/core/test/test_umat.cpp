// Where the operations other than gemm run, and when they wait.
#include <opencv2/core/ocl.hpp>
#include <thread>

#include "accumulate_tester.hpp"
#include "exp_reference.hpp"
#include "gate.hpp"

namespace opencv_test {
namespace {

class SweepsOnUMat : public XcoreTest {
protected:
    void SetUp() override {
        skipWithoutOpenCl();
        given.src.copyTo(src);
        given.dst.copyTo(dst);
        given.mask.copyTo(mask);
    }

    static string lastBackend() { return xcore::lastPath().substr(0, xcore::lastPath().find('/')); }

    void expectAccumulated(InputArray result, const string& backend) const {
        EXPECT_EQ(lastBackend(), backend);
        EXPECT_TRUE(isAccumulated(given, result.getMat().clone()));
    }

    void expectSearched(InputArray array, InputArray selection, const string& backend) const {
        double ours = 0, theirs = 0;
        xcore::minMaxLoc(array, &ours, nullptr, nullptr, nullptr, selection);
        EXPECT_EQ(lastBackend(), backend);
        cv::minMaxLoc(given.src, &theirs, nullptr, nullptr, nullptr, given.mask);
        EXPECT_EQ(ours, theirs);
    }

    AccumulateArguments given =
        AccumulateTester({Accumulation::Add, CV_32F, CV_32F}, {120, 200}).masked().arguments;
    UMat src, dst, mask;
};

TEST_F(SweepsOnUMat, TheAccumulatorDecidesWhereItRuns) {
    xcore::accumulate(given.src, dst, given.mask);
    expectAccumulated(dst, "opencl");
    Mat onHost = given.dst.clone();
    xcore::accumulate(src, onHost, mask);
    expectAccumulated(onHost, "cpu");
}

TEST_F(SweepsOnUMat, TheSourceDecidesWhereASearchRuns) {
    expectSearched(src, given.mask, "opencl");
    expectSearched(given.src, mask, "cpu");
}

TEST_F(SweepsOnUMat, TheCpuServesWhileAMappedViewLives) {
    const Mat view = mask.getMat(ACCESS_READ);
    expectSearched(src, mask, "cpu");
    xcore::accumulate(src, dst, mask);
    expectAccumulated(dst, "cpu");
}

TEST_F(SweepsOnUMat, TheCpuTakesOverFromAFailedBuild) {
    overrides().breakPrograms = true;
    UMat probabilities;
    xcore::softmax(src, probabilities);
    EXPECT_EQ(lastBackend(), "cpu");
    EXPECT_TRUE(
        meetsContract({ExpFunction::Softmax}, given.src, probabilities.getMat(ACCESS_READ)));
    expectSearched(src, mask, "cpu");
    xcore::accumulate(src, dst, mask);
    expectAccumulated(dst, "cpu");
}

TEST_F(SweepsOnUMat, ChannelsAreSearchedTogether) {
    given.mask.release();
    expectSearched(src.reshape(4), noArray(), "opencl");
}

TEST_F(SweepsOnUMat, AHostRegionOfManyDimensionsIsUploaded) {
    for (const vector<int>& sizes : {vector<int>{3, 4, 5}, vector<int>{2, 3, 4, 5}}) {
        given = AccumulateTester({Accumulation::Add, CV_32F, CV_32F}, sizes).arguments;
        const Guarded region(given.src, kOddMargins, [](Mat& parent) { parent = NAN; });
        given.dst.copyTo(dst);
        xcore::accumulate(region.onHost(), dst);
        expectAccumulated(dst, "opencl");
    }
}

TEST_F(SweepsOnUMat, AnEmptyOneKeepsItsShapeOnTheHost) {
    Mat sums;
    xcore::logSumExp(UMat(0, 5, CV_32FC3), sums, 0);
    EXPECT_TRUE(haveSameBits(sums, Mat(1, 5, CV_32FC3, Scalar::all(-HUGE_VAL))));
}

TEST_F(SweepsOnUMat, BorrowedRegionsOfManyDimensions) {
    for (const size_t dims : {3, 4}) {
        const Mat memory =
            AccumulateTester({Accumulation::Add, CV_32F, CV_32F}, vector<int>(dims, 6))
                .arguments.src;
        const vector<Range> from(dims, Range(0, 4)), to(dims, Range(1, 5));
        given = {Accumulation::Add, memory(from).clone(), {}, memory(to).clone(), {}};
        UMat input = memory.getUMat(ACCESS_RW), output = memory.getUMat(ACCESS_RW);
        xcore::accumulate(input(from), output(to));
        output.release();
        input.release();
        expectAccumulated(memory(to), "opencl");
    }
}

TEST_F(SweepsOnUMat, OverlapThroughBorrowedMemory) {
    for (const int left : {0, 1, 200}) {
        for (const bool inputGoesFirst : {true, false}) {
            Mat memory;
            hconcat(given.src, given.src, memory);
            const Mat result = memory.colRange(left, left + 200);
            given.dst = result.clone();
            UMat input = memory.getUMat(ACCESS_READ).colRange(0, 200);
            UMat output = result.getUMat(ACCESS_RW);
            xcore::accumulate(input, output, mask);
            (inputGoesFirst ? input : output).release();
            (inputGoesFirst ? output : input).release();
            expectAccumulated(result, "opencl");
        }
    }
}

TEST_F(SweepsOnUMat, AnInputThatBorrowsOnlyPartOfTheOutput) {
    const Size size = given.src.size();
    Mat memory;
    repeat(given.src, 2, 2, memory);
    const Mat result = memory(Rect({7, size.height / 2}, size));
    given.dst = result.clone();
    UMat input = memory(Rect({}, size)).getUMat(ACCESS_READ), output = result.getUMat(ACCESS_RW);
    xcore::accumulate(input, output, mask);
    output.release();
    input.release();
    expectAccumulated(result, "opencl");
}

TEST_F(SweepsOnUMat, TwoOutputsThatBorrowOneParent) {
    const Mat_<int> src(Matx<int, 2, 3>(5, 9, 7, 8, 4, 6)), both(2, 4, -1);
    UMat values = both.getUMat(ACCESS_RW).colRange(0, 2),
         indices = both.getUMat(ACCESS_RW).colRange(2, 4);
    xcore::topK(src, values, indices, 2);
    values.release();
    indices.release();
    EXPECT_TRUE(haveSameBits(both, Mat(Matx<int, 2, 4>(9, 7, 1, 2, 8, 6, 0, 2))));
}

TEST_F(SweepsOnUMat, ThreadsThatShareAQueueKeepTheirOwnAnswers) {
    vector<std::thread> threads;
    for (int id = 1; id <= 4; ++id) {
        threads.emplace_back([id] {
            UMat ones, total;
            Mat(Mat::eye(40 * id, 50, CV_8U)).copyTo(ones);
            for (int call = 1; call <= 30; ++call) {
                xcore::accumulate(ones, total);
                const xcore::Extrema found = xcore::minMaxLocAll(total, noArray(), 3);
                EXPECT_EQ(found.max.value, call);
                EXPECT_EQ(found.min.count + found.max.count, 40 * id * 50);
            }
            EXPECT_EQ(lastBackend(), "opencl");
        });
    }
    for (std::thread& thread : threads) thread.join();
}

#ifdef XCORE_HAS_GATE

TEST_F(SweepsOnUMat, CallsWithAnOutputDoNotWait) {
    EXPECT_TRUE(returnsWhileTheDeviceIsHeld(
        [&] {
            UMat created;
            xcore::accumulateWeighted(src, created, 0.5, mask);
            xcore::softmax(src.reshape(1, 1), created);
            xcore::sigmoid(created, created);
            xcore::accumulate(dst.colRange(0, 199), dst.colRange(1, 200));
            EXPECT_EQ(lastBackend(), "opencl");
        },
        std::chrono::seconds(30)));
}

#endif

}  // namespace
}  // namespace opencv_test
