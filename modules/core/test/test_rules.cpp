// The rules of doc/arrays.md, on random calls of every function.
#include <hwy/targets.h>

#include <list>
#include <thread>

#include "any_call.hpp"
#include "arrays.hpp"

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace opencv_test {
namespace {

class Rules : public BackendTest {
protected:
    // Each new kind of call costs a device a program.
    template <class Check>
    static void forEachCall(const Check& check) {
        for (int round = 0; round < (GetParam().isOpenCl() ? 4 : 60); ++round) {
            for (const AnyCall& any : drawCalls(round)) {
                SCOPED_TRACE(any.description());
                check(any, any.runOnCopies(GetParam().isOpenCl()));
            }
        }
    }

    // Calls body(place), which gives a guarded array's region on this backend.
    template <class Body>
    static void withPlacing(const Body& body) {
        if (GetParam().isOpenCl()) return body([](Guarded& array) { return array.onDevice(); });
        body([](Guarded& array) { return array.onHost(); });
    }
};
INSTANTIATE_FOR_BACKENDS(Rules, allBackends());

TEST_P(Rules, AnyViewGivesTheSameBitsAndNothingOutsideIsWritten) {
    forEachCall([](const AnyCall& any, const vector<Mat>& expected) {
        vector<Guarded> regions(any.arrays.begin(), any.arrays.end());
        withPlacing([&](auto place) {
            vector<decltype(place(regions[0]))> placed(regions.size());
            std::transform(regions.begin(), regions.end(), placed.begin(), place);
            EXPECT_TRUE(areSame(any.runOn(placed), expected));
        });
        for (size_t i = 0; i < regions.size(); ++i) {
            if (i >= any.firstOutput()) regions[i].takeResult();
            EXPECT_TRUE(regions[i].isUnchanged()) << "array " << i;
        }
    });
}

// The first output and the inputs of its type become regions of one parent that barely holds them.
TEST_P(Rules, AnyOverlapIsAsIfSeparate) {
    forEachCall([](AnyCall any, const vector<Mat>& /*expected*/) {
        if (any.outputs == 0) return;
        const Mat output = any.arrays[any.firstOutput()];
        const auto shares = [&](size_t i) {
            return i <= any.firstOutput() && any.arrays[i].type() == output.type();
        };
        vector<int> sizes(output.dims);
        for (size_t i = 0; i < any.arrays.size(); ++i) {
            for (int axis = 0; shares(i) && axis < output.dims; ++axis)
                sizes[axis] = std::max(sizes[axis], any.arrays[i].size[axis] + 1);
        }
        Mat parent(sizes, output.type());
        randu(scalarsOf(parent), 0, 9);
        vector<vector<Range>> areas(any.arrays.size());
        for (size_t i = 0; i < areas.size(); ++i) {
            for (int axis = 0; shares(i) && axis < output.dims; ++axis)
                areas[i].push_back(Range(0, any.arrays[i].size[axis]) + theRNG().uniform(0, 2));
            if (shares(i)) any.arrays[i] = parent(areas[i]).clone();
        }
        const auto run = [&](auto whole) {
            parent.copyTo(whole);
            vector<decltype(whole)> placed(areas.size());
            for (size_t i = 0; i < areas.size(); ++i) {
                if (shares(i)) placed[i] = whole(areas[i]);
                if (!shares(i)) any.arrays[i].copyTo(placed[i]);
            }
            return any.runOn(placed);
        };
        EXPECT_TRUE(areSame(GetParam().isOpenCl() ? run(UMat()) : run(Mat()),
                            any.runOnCopies(GetParam().isOpenCl())));
    });
}

TEST_P(Rules, EveryBackendAgreesWithTheBestCpuTarget) {
    forEachCall([](const AnyCall& any, const vector<Mat>& results) {
        EXPECT_TRUE(GetParam().servedLastCall() || !GetParam().hasDouble());
        hwy::SetSupportedTargetsForTest(0);
        const vector<Mat> onCpu = any.runOnCopies(false);
        hwy::SetSupportedTargetsForTest(GetParam().target);
        for (size_t i = 0; i < onCpu.size(); ++i)
            EXPECT_MAT_NEAR(onCpu[i], results[i], any.tolerance * norm(onCpu[i], NORM_INF));
    });
}

using HostRules = Rules;
INSTANTIATE_FOR_BACKENDS(HostRules, cpuBackends());

TEST_P(HostRules, TheThreadCountChangesNoBit) {
    forEachCall([](const AnyCall& any, const vector<Mat>& expected) {
        overrides().allThreads = true;
        setNumThreads(theRNG().uniform(2, 12));
        EXPECT_TRUE(areSame(any.runOnCopies(false), expected));
        overrides().allThreads = false;
    });
}

TEST_F(XcoreTest, EveryFunctionIsCallableFromThreadsAndInsideAParallelLoop) {
    overrides().allThreads = true;
    const vector<AnyCall> calls = drawCalls(1);
    vector<vector<Mat>> expected(calls.size());
    for (size_t i = 0; i < calls.size(); ++i) expected[i] = calls[i].runOnCopies(false);
    const auto callAll = [&](const Range& /*part*/) {
        for (size_t i = 0; i < calls.size(); ++i)
            EXPECT_TRUE(areSame(calls[i].runOnCopies(false), expected[i]));
    };
    std::thread first(callAll, Range()), second(callAll, Range());
    parallel_for_(Range(0, 4), callAll);
    first.join();
    second.join();
}

#if __has_include(<sys/mman.h>)

// A copy that starts or ends at a page which cannot be read.
class Fenced {
public:
    Fenced(const Mat& content, bool atEnd)
        : bytes_(alignSize(content.total() * content.elemSize(), kPage) + 2 * kPage) {
        pages_ = static_cast<uchar*>(
            mmap(nullptr, bytes_, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
        CV_Assert(pages_ != MAP_FAILED && mprotect(pages_, kPage, PROT_NONE) == 0 &&
                  mprotect(pages_ + bytes_ - kPage, kPage, PROT_NONE) == 0);
        if (content.empty()) return;
        const size_t offset = atEnd ? bytes_ - kPage - content.total() * content.elemSize() : kPage;
        mat = Mat(sizesOf(content), content.type(), pages_ + offset);
        content.copyTo(mat);
    }
    ~Fenced() { munmap(pages_, bytes_); }
    Fenced(const Fenced&) = delete;
    Fenced& operator=(const Fenced&) = delete;

    Mat mat;

private:
    static inline const int kPage = static_cast<int>(sysconf(_SC_PAGESIZE));

    size_t bytes_;
    uchar* pages_;
};

TEST_P(HostRules, NothingIsReadPastAnArraysEnds) {
    forEachCall([](const AnyCall& any, const vector<Mat>& expected) {
        for (const bool atEnd : {true, false}) {
            std::list<Fenced> fenced;
            vector<Mat> placed(any.arrays.size());
            for (size_t i = 0; i < placed.size(); ++i)
                placed[i] = fenced.emplace_back(any.arrays[i], atEnd).mat;
            EXPECT_TRUE(areSame(any.runOn(placed), expected));
        }
    });
}

#endif

}  // namespace
}  // namespace opencv_test
