// Perf tests: fixtures, timing loops and the program's entry point.
#ifndef OPENCV_TS_PERF_HPP
#define OPENCV_TS_PERF_HPP

#include <functional>
#include <memory>
#include <opencv2/core.hpp>
#include <opencv2/ts/definition.hpp>
#include <opencv2/ts/params.hpp>
#include <opencv2/ts/sanity.hpp>
#include <opencv2/ts/stopping.hpp>
#include <string>
#include <tuple>
#include <vector>

namespace perf {

// NOLINTBEGIN(misc-unused-using-decls): they are for the tests that include this header
using std::get;
using std::make_tuple;
using std::tuple;
using std::tuple_element;
using std::tuple_size;
// NOLINTEND(misc-unused-using-decls)

struct Measurement;

enum PERF_STRATEGY { PERF_STRATEGY_DEFAULT = -1, PERF_STRATEGY_BASE = 0, PERF_STRATEGY_SIMPLE = 1 };
enum PERF_CACHE { PERF_CACHE_HOT, PERF_CACHE_COLD };

class TestBase : public testing::Test {
public:
    enum WarmUpType { WARMUP_READ, WARMUP_WRITE, WARMUP_RNG, WARMUP_NONE };

    class PerfSkipTestException : public cvtest::SkipTestException {};

    TestBase();
    ~TestBase() override;

    // The one of --perf_impl's names that the body is running for.
    static std::string getSelectedImpl();

    // Under OPENCV_TEST_DATA_PATH. A missing file fails the test.
    static std::string getDataPath(const std::string& relativePath);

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

        // The work of one call, for rates. The bytes are otherwise those of `in` and `out`.
        Declarations& flops(double count);
        Declarations& bytes(double count);
        Declarations& items(double count);

        // What comes before each sample, unless a flag says otherwise.
        Declarations& cache(PERF_CACHE state);
        Declarations& idle(double seconds);

    private:
        Declarations& add(Array array, WarmUpType mode, double& bytes);

        TestBase& test_;
    };

protected:
    virtual void PerfTestBody() = 0;
    void RunPerfTestBody();
    // Each turn has a fixture of its own, so that none sees another's choices or results.
    virtual std::unique_ptr<TestBase> newFixture() const = 0;
    virtual void setUpTurn() = 0;
    virtual void tearDownTurn() = 0;

    // For a loop with untimed work in it. Every call of next() reseeds cv::theRNG().
    bool next();
    bool startTimer();
    void stopTimer();

    // For the TEST_CYCLE macros, where one sample can be of many calls.
    enum Cycle { CYCLE_HOST, CYCLE_DEVICE };
    void beginCycle(Cycle cycle);
    bool nextCall() {
        if (--callsLeft_ <= 0) return nextBatch();
        *rngState_ = seed_;
        return true;
    }

    Declarations declare;

private:
    struct Run;

    bool nextBatch();
    void runFixture();
    bool hasUsableSamples();
    std::unique_ptr<Run> takeTurn(Measurement& measurement);

    std::unique_ptr<Run> run_;
    int callsLeft_ = 0;
    uint64 seed_ = 0;
    uint64* rngState_ = nullptr;
};

template <class Body, cvtest::definition::Needs Needed>
class TurnRunner : cvtest::definition::Seeded, public Body {
    void SetUp() override {
        cvtest::definition::skipIfThrown([] { cvtest::definition::beginTest(Needed); });
    }
    void TestBody() override { this->RunPerfTestBody(); }
    void TearDown() override { cvtest::definition::endTest(); }

    std::unique_ptr<TestBase> newFixture() const override { return std::make_unique<TurnRunner>(); }
    void setUpTurn() override { Body::SetUp(); }
    void tearDownTurn() override { Body::TearDown(); }
};

template <class Parameter>
class TestBaseWithParam : public TestBase, public testing::WithParamInterface<Parameter> {};

using Size_MatType_t = tuple<cv::Size, MatType>;
using Size_MatType = TestBaseWithParam<Size_MatType_t>;

struct Program {
    std::string module;                       // names the file of sanity records
    std::vector<std::string> impls{"plain"};  // the first is the default
    std::string dataPath{};                   // stands in for an unset OPENCV_TEST_DATA_PATH
    std::function<void()> prepare{};          // called once the flags are read
};

int runPerfTests(const Program& program, int argc, char** argv);

// Adds a line, such as a peer's version, to the description of the machine in every result.
void describeInTable(const std::string& subject, const std::string& description);

// Sleeps, for at most 0.15 s, until the process's other threads stop spinning.
void waitForIdleThreads();

}  // namespace perf

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names
#define CV_TS_PERF_TEST(add, needs, Suite, name, Fixture)                        \
    CV_TS_DEFINE(add, needs, Suite, name, Fixture, void PerfTestBody() override, \
                 ::perf::TurnRunner)                                             \
    void Suite##_##name##_Test::PerfTestBody()

#define CV_TS_PERF_TEST_P(needs, Suite, name, Fixture, generator) \
    class Suite : public Fixture {};                              \
    INSTANTIATE_TEST_SUITE_P(, Suite, generator);                 \
    CV_TS_PERF_TEST(addParameterized, needs, Suite, name, Suite)
// NOLINTEND(bugprone-macro-parentheses)

#define PERF_TEST(Suite, name) CV_TS_PERF_TEST(addPlain, kNothing, Suite, name, ::perf::TestBase)
#define PERF_TEST_F(Fixture, name) CV_TS_PERF_TEST(addPlain, kNothing, Fixture, name, Fixture)
#define PERF_TEST_P(Fixture, name, generator) \
    CV_TS_PERF_TEST_P(kNothing, Fixture##_##name, name, Fixture, generator)
// It needs an INSTANTIATE_TEST_CASE_P.
#define PERF_TEST_P_(Fixture, name) \
    CV_TS_PERF_TEST(addParameterized, kNothing, Fixture, name, Fixture)

#define TEST_CYCLE() for (beginCycle(CYCLE_HOST); nextCall();)
#define TEST_CYCLE_N(cap) for (declare.iterations(cap), beginCycle(CYCLE_HOST); nextCall();)
#define TEST_CYCLE_MULTIRUN(count)                                 \
    for (declare.runs(count), beginCycle(CYCLE_HOST); nextCall();) \
        for (int r = 0; r < (count); ++r)
#define PERF_SAMPLE_BEGIN() TEST_CYCLE() {
#define PERF_SAMPLE_END() }

// CV_PERF_TEST_MAIN(module) and CV_PERF_TEST_MAIN_WITH_IMPLS(module, names), each optionally
// followed by statements to run before the tests.
#define CV_PERF_TEST_MAIN(...) CV_TS_PERF_MAIN(__VA_ARGS__, (void)0)
#define CV_PERF_TEST_MAIN_WITH_IMPLS(...) CV_TS_PERF_MAIN_WITH_IMPLS(__VA_ARGS__, (void)0)
#define CV_TS_PERF_MAIN(module, ...)                                                             \
    int main(int argc, char** argv) {                                                            \
        return ::perf::runPerfTests({#module, {"plain"}, "", [&] { __VA_ARGS__; }}, argc, argv); \
    }
#define CV_TS_PERF_MAIN_WITH_IMPLS(module, impls, ...)                                       \
    int main(int argc, char** argv) {                                                        \
        return ::perf::runPerfTests(                                                         \
            {#module, {std::begin(impls), std::end(impls)}, "", [&] { __VA_ARGS__; }}, argc, \
            argv);                                                                           \
    }

#endif
