// What the benchmarks of all operations share.
#pragma once

#include <opencv2/ts/ocl_perf.hpp>

namespace opencv_test {

enum class Pace { BackToBack, OnceAFrame, OnDevice };

class PacedTest : public perf::TestBase {
protected:
    template <class Call>
    void measure(Pace pace, const Call& call) {
        if (pace == Pace::OnDevice) {
            OCL_TEST_CYCLE() call();
            return;
        }
        if (pace == Pace::OnceAFrame) declare.idle(0.005);
        TEST_CYCLE() call();
    }
};

template <class Case>
class Benchmark : public PacedTest, public testing::WithParamInterface<Case> {};

// Any implementation but those two skips the test.
bool selectsXcoreOverOpenCv();

// Whether the hardware's limit is selected. It skips cases that overhead limits, not memory.
bool selectsMemoryPeak(Pace pace, Size size);

void skipIfDeviceLacks(int type);

// If xcore is selected, its last call must have run there.
void expectBackend(const string& backend);

inline string backendFor(Pace pace) { return pace == Pace::OnDevice ? "opencl" : "cpu"; }

// As "32F".
inline string depthName(int depth) { return string(depthToString(depth)).substr(3); }

// Half of it is zero, in blobs, as in a foreground mask.
Mat blobMask(Size size);

template <class Array>
Array copyAs(const Mat& source) {
    Array copy;
    source.copyTo(copy);
    return copy;
}

}  // namespace opencv_test
