// Perf tests: fixtures, timing loops and the program's entry point.
#ifndef OPENCV_TS_PERF_HPP
#define OPENCV_TS_PERF_HPP

#include <gtest/gtest.h>

#include <memory>
#include <opencv2/core.hpp>
#include <opencv2/ts/params.hpp>
#include <opencv2/ts/sanity.hpp>
#include <stdexcept>
#include <string>
#include <tuple>
#include <vector>

namespace cvtest {

// Skips the test, or in a comparison just the current implementation.
class SkipTestException : public std::runtime_error {
public:
    explicit SkipTestException(const std::string& reason = "") : std::runtime_error(reason) {}
};

}  // namespace cvtest

namespace perf {

// NOLINTBEGIN(misc-unused-using-decls): they are for the tests that include this header
using std::get;
using std::make_tuple;
using std::tuple;
using std::tuple_element;
using std::tuple_size;
// NOLINTEND(misc-unused-using-decls)

enum PERF_STRATEGY { PERF_STRATEGY_DEFAULT = -1, PERF_STRATEGY_BASE = 0, PERF_STRATEGY_SIMPLE = 1 };

class TestBase : public testing::Test {
public:
    enum WarmUpType { WARMUP_READ, WARMUP_WRITE, WARMUP_RNG, WARMUP_NONE };

    class PerfSkipTestException : public cvtest::SkipTestException {};

    TestBase();
    ~TestBase() override;

    // The one of --perf_impl's names that the body is running for.
    static std::string getSelectedImpl();

    static void warmup(cv::InputOutputArray array, WarmUpType mode = WARMUP_READ);

    // What a test says of itself before its timing loop. The calls chain.
    class Declarations {
    public:
        using Array = cv::InputOutputArray;

        explicit Declarations(TestBase& test) : test_(test) {}

        // Each counts the arrays' bytes and warms them, from left to right.
        Declarations& in(Array a, WarmUpType mode = WARMUP_READ);
        Declarations& in(Array a, Array b, WarmUpType mode = WARMUP_READ) {
            return in(a, mode).in(b, mode);
        }
        Declarations& in(Array a, Array b, Array c, WarmUpType mode = WARMUP_READ) {
            return in(a, b, mode).in(c, mode);
        }
        Declarations& in(Array a, Array b, Array c, Array d, WarmUpType mode = WARMUP_READ) {
            return in(a, b, c, mode).in(d, mode);
        }
        Declarations& out(Array a, WarmUpType mode = WARMUP_WRITE);
        Declarations& out(Array a, Array b, WarmUpType mode = WARMUP_WRITE) {
            return out(a, mode).out(b, mode);
        }
        Declarations& out(Array a, Array b, Array c, WarmUpType mode = WARMUP_WRITE) {
            return out(a, b, mode).out(c, mode);
        }
        Declarations& out(Array a, Array b, Array c, Array d, WarmUpType mode = WARMUP_WRITE) {
            return out(a, b, c, mode).out(d, mode);
        }

        Declarations& iterations(int cap);
        Declarations& time(double seconds);
        Declarations& runs(int eachSample);
        Declarations& tbb_threads(int count = -1);
        Declarations& strategy(PERF_STRATEGY strategy);

    private:
        Declarations& add(Array array, WarmUpType mode, int64& bytes);

        TestBase& test_;
    };

protected:
    virtual void PerfTestBody() = 0;
    void RunPerfTestBody();

    // Whether to take another sample. Every call reseeds cv::theRNG().
    bool next();
    bool startTimer();
    void stopTimer();

    Declarations declare;

private:
    struct Run;

    bool runBody(const std::string& impl);
    void compare();

    std::unique_ptr<Run> run_;
};

template <class Parameter>
class TestBaseWithParam : public TestBase, public testing::WithParamInterface<Parameter> {};

using Size_MatType_t = tuple<cv::Size, MatType>;
using Size_MatType = TestBaseWithParam<Size_MatType_t>;

struct Program {
    std::string module;                       // names the file of sanity records
    std::vector<std::string> impls{"plain"};  // the first is the default
    std::string dataPath{};                   // stands in for an unset OPENCV_TEST_DATA_PATH
};

int runPerfTests(const Program& program, int argc, char** argv);

// Adds a line, such as a peer's version, to the heading of the comparison table.
void describeInTable(const std::string& subject, const std::string& description);

}  // namespace perf

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and a statement
#define CV_TS_PERF_TEST_P(Suite, Base, name, generator, prologue) \
    class Suite : public Base {                                   \
    protected:                                                    \
        void PerfTestBody() override {                            \
            prologue;                                             \
            measuredBody();                                       \
        }                                                         \
        void measuredBody();                                      \
    };                                                            \
    TEST_P(Suite, name) { RunPerfTestBody(); }                    \
    INSTANTIATE_TEST_SUITE_P(, Suite, generator);                 \
    void Suite::measuredBody()
// NOLINTEND(bugprone-macro-parentheses)

#define PERF_TEST_P(Fixture, name, generator) \
    CV_TS_PERF_TEST_P(Fixture##_##name, Fixture, name, generator, )

#define TEST_CYCLE() for (; next() && startTimer(); stopTimer())
#define TEST_CYCLE_N(cap) for (declare.iterations(cap); next() && startTimer(); stopTimer())
#define TEST_CYCLE_MULTIRUN(count)                                 \
    for (declare.runs(count); next() && startTimer(); stopTimer()) \
        for (int r = 0; r < (count); ++r)

#define CV_PERF_TEST_MAIN(module) \
    int main(int argc, char** argv) { return ::perf::runPerfTests({#module}, argc, argv); }
#define CV_PERF_TEST_MAIN_WITH_IMPLS(module, impls)                                               \
    int main(int argc, char** argv) {                                                             \
        return ::perf::runPerfTests({#module, {std::begin(impls), std::end(impls)}}, argc, argv); \
    }

#endif
