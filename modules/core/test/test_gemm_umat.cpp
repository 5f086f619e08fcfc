// Where a call runs, and when it waits.
#include <opencv2/core.hpp>
#include <opencv2/core/bufferpool.hpp>
#include <opencv2/core/ocl.hpp>

#include "gate.hpp"
#include "gemm_tester.hpp"

namespace opencv_test {
namespace {

class GemmUMat : public XcoreTest {
protected:
    void SetUp() override {
        skipWithoutOpenCl();
        given.a.copyTo(a);
        given.b.copyTo(b);
        given.c.copyTo(c);
    }

    void multiply(InputArray src1, OutputArray dst) const {
        xcore::gemm(src1, b, given.alpha, c, given.beta, dst);
    }

    void expectResult(InputArray dst, const string& backend) const {
        EXPECT_EQ(xcore::lastPath().rfind(backend, 0), 0U) << xcore::lastPath();
        EXPECT_TRUE(GemmReference(given).bounds(dst.getMat()));
    }

    const GemmArguments given = GemmTester({200, 200, 200}, CV_32F).arguments;
    UMat a, b, c, d;
};

TEST_F(GemmUMat, TheOutputDecidesWhereItRuns) {
    multiply(given.a, d);
    expectResult(d, "opencl");
    Mat onHost;
    multiply(a, onHost);
    expectResult(onHost, "cpu");
}

TEST_F(GemmUMat, TheCpuServesWhileOpenClIsOff) {
    cv::ocl::setUseOpenCL(false);
    UMat withoutBuffer;
    given.a.copyTo(withoutBuffer);
    multiply(a, d);
    cv::ocl::setUseOpenCL(true);
    expectResult(d, "cpu");

    UMat result;
    multiply(withoutBuffer, result);
    expectResult(result, "cpu");
}

TEST_F(GemmUMat, TheCpuServesWhileAMappedViewLives) {
    {
        const Mat view = a.getMat(ACCESS_READ);
        multiply(a, d);
    }
    expectResult(d, "cpu");
}

TEST_F(GemmUMat, AFailedBuildIsLoggedOnceAndTheCpuTakesOver) {
    overrides().breakPrograms = true;
    testing::internal::CaptureStdout();
    testing::internal::CaptureStderr();
    multiply(a, d);
    multiply(a, c);
    const string log =
        testing::internal::GetCapturedStderr() + testing::internal::GetCapturedStdout();
    expectResult(d, "cpu");
    expectResult(c, "cpu");
    EXPECT_NE(log.find("xcore: an OpenCL program failed"), string::npos) << log;
    EXPECT_EQ(log.find("xcore: "), log.rfind("xcore: ")) << log;
}

// Two UMats over one Mat have different buffers, and each is copied back when it is released.
TEST_F(GemmUMat, OverlapThroughBorrowedMemory) {
    for (const int dstLeft : {0, 100, 200}) {
        for (const bool inputGoesFirst : {true, false}) {
            const Mat memory = Mat::zeros(200, 400, CV_32F);
            const Mat result = memory.colRange(dstLeft, dstLeft + 200);
            given.a.copyTo(memory.colRange(0, 200));
            UMat input = memory.getUMat(ACCESS_READ).colRange(0, 200);
            UMat output = result.getUMat(ACCESS_RW);
            multiply(input, output);
            (inputGoesFirst ? input : output).release();
            (inputGoesFirst ? output : input).release();
            expectResult(result, "opencl");
        }
    }
}

TEST_F(GemmUMat, MoreQueuesThanAreCached) {
    const auto usual = cv::ocl::OpenCLExecutionContext::getCurrent();
    for (int queue = 0; queue < 40; ++queue) {
        const cv::ocl::OpenCLExecutionContextScope scope(usual.cloneWithNewQueue());
        UMat result;
        multiply(a, result);
        expectResult(result, "opencl");
    }
}

#ifdef XCORE_HAS_GATE

// Nor can it have moved data to the host, which would mean waiting.
TEST_F(GemmUMat, TheHostDoesNotWait) {
    const UMat deep(4, 5000, CV_32F, Scalar(1));
    UMat gram, inPlace = a.clone();
    EXPECT_TRUE(returnsWhileTheDeviceIsHeld(
        [&] {
            multiply(a, d);
            multiply(inPlace, inPlace);
            xcore::gemm(deep, deep, 1, noArray(), 0, gram, GEMM_2_T);
            EXPECT_EQ(xcore::lastPath().rfind("opencl", 0), 0U);
        },
        std::chrono::seconds(30)));
    EXPECT_TRUE(GemmReference(given).bounds(d.getMat(ACCESS_READ)));
    EXPECT_EQ(countNonZero(gram.getMat(ACCESS_READ) == 5000), 16);
}

TEST_F(GemmUMat, APooledBufferIsNotReusedWhileKernelsNeedIt) {
    BufferPoolController* pool = a.u->currAllocator->getBufferPoolController();
    const size_t usualLimit = pool->getMaxReservedSize();
    pool->setMaxReservedSize(64 << 20);
    multiply(a, d);
    cv::ocl::finish();
    const Gate gate;
    multiply(a, d);
    a.release();
    {
        const auto usual = cv::ocl::OpenCLExecutionContext::getCurrent();
        const cv::ocl::OpenCLExecutionContextScope scope(usual.cloneWithNewQueue());
        UMat sameSize;
        given.b.copyTo(sameSize);
    }
    gate.open();
    expectResult(d, "opencl");
    pool->setMaxReservedSize(usualLimit);
}

TEST_F(GemmUMat, TheHostWaitsForBorrowedMemory) {
    const UMat borrowed = given.a.getUMat(ACCESS_READ);
    EXPECT_FALSE(returnsWhileTheDeviceIsHeld([&] { multiply(borrowed, d); },
                                             std::chrono::milliseconds(300)));
    EXPECT_TRUE(GemmReference(given).bounds(d.getMat(ACCESS_READ)));
}

#endif

}  // namespace
}  // namespace opencv_test
