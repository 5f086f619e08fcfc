// The bits of a result depend on the problem alone.
#include <atomic>
#include <thread>

#include "gemm_tester.hpp"

namespace opencv_test {
namespace {

using GemmRepeatability = BackendTest;
INSTANTIATE_FOR_BACKENDS(GemmRepeatability, gemmBackends());

// Vectors matter most: a step decides whether their elements are contiguous.
constexpr Shape kShapes[] = {{2, 3, 4},     {33, 20, 41},  {1, 1, 9000},   {1, 300, 700},
                             {300, 1, 700}, {300, 200, 1}, {3, 3, 9001},   {2000, 3, 3},
                             {2000, 1, 4},  {7, 520, 300}, {40, 40, 3000}, {150, 128, 140},
                             {1, 40, 30},   {40, 1, 30},   {1, 5, 900},    {5, 1, 900}};

TEST_P(GemmRepeatability, StepsAlignmentThreadsAndCachesChangeNoBit) {
    int turn = 0;
    for (const Shape shape : kShapes) {
        for (const int type : GetParam().types()) {
            for (const int flags : {turn % 4, 4 + (turn + 1) % 4}) {
                GemmTester tester(shape, type, flags);
                setNumThreads(1);
                overrides().allThreads = false;
                overrides().blockBytes = 0;
                const Mat expected = tester.margins(kNoMargins).run(GetParam());

                EXPECT_TRUE(haveSameBits(tester.margins({1, 2, 1}).run(GetParam()), expected))
                    << tester.description();
                overrides().allThreads = true;
                setNumThreads(2 + turn % 6);
                EXPECT_TRUE(haveSameBits(tester.margins({0, 0, 1}).run(GetParam()), expected))
                    << tester.description();
                overrides().blockBytes = 8 << 10;
                const Margins toPowerOfTwo{0, 128 - tester.arguments.b.cols % 128, 0};
                if (shape.k < 5000) tester.margins(toPowerOfTwo);
                EXPECT_TRUE(haveSameBits(tester.run(GetParam()), expected)) << tester.description();
            }
            ++turn;
        }
        ++turn;
    }
}

// On a device the threads share one queue, and so its kernels and scratch.
TEST_P(GemmRepeatability, ManyCallersAtOnce) {
    const GemmTester testers[] = {{{100, 140, 90}, CV_32F, GEMM_2_T},
                                  {{8, 9, 4000}, CV_32F},
                                  {{90, 100, 110}, CV_32F, GEMM_1_T},
                                  {{200, 1, 300}, CV_32F}};
    vector<Mat> expected;
    for (const GemmTester& tester : testers) expected.push_back(tester.run(GetParam()));

    std::atomic<int> matches{0};
    const auto work = [&](int index) {
        for (int repeat = 0; repeat < 10; ++repeat) {
            matches += haveSameBits(testers[index].run(GetParam()), expected[index]) ? 1 : 0;
        }
    };
    vector<std::thread> threads(std::size(testers));
    for (int index = 0; index < 4; ++index) threads[index] = std::thread(work, index);
    for (std::thread& thread : threads) thread.join();
    parallel_for_(Range(0, 4), [&](const Range& range) {
        for (int index = range.start; index < range.end; ++index) work(index);
    });
    EXPECT_EQ(matches, 80);
}

}  // namespace
}  // namespace opencv_test
