// Runs a test's body, times its loop and reports the result.
#include <chrono>
#include <cmath>
#include <iostream>
#include <map>
#include <opencv2/core/utility.hpp>
#include <opencv2/ts/ts_perf.hpp>
#include <thread>

#include "arrays.hpp"
#include "comparison.hpp"
#include "environment.hpp"
#include "options.hpp"
#include "sampler.hpp"
#include "sanity.hpp"
#include "validation.hpp"

namespace perf {
namespace {

// Idle pools spin for up to a tenth of a second, which would slow the next implementation down.
constexpr std::chrono::milliseconds kPauseBetweenTurns{120};

std::string selectedImpl;

double secondsSince(int64 tick) {
    return static_cast<double>(cv::getTickCount() - tick) / cv::getTickFrequency();
}

int64 bytesOf(cv::InputArray array, int index = -1) {
    if (index >= 0 || !isArrayList(array)) {
        return static_cast<int64>(array.total(index)) * CV_ELEM_SIZE(array.type(index));
    }
    int64 bytes = 0;
    for (int i = 0; i < static_cast<int>(array.total()); ++i) bytes += bytesOf(array, i);
    return bytes;
}

void printStatistics(const std::string& label, const Statistics& seconds) {
    // OpenCV's two decimals would show a fast call as 0.00.
    const int decimals = seconds.mean >= 1e-4 ? 2 : seconds.mean >= 1e-6 ? 4 : 6;
    std::cout << cv::format(
                     "[ PERFSTAT ]    %s(samples=%zu   mean=%.*f   median=%.*f   min=%.*f   "
                     "stddev=%.*f (%.1f%%))",
                     label.c_str(), seconds.samples, decimals, seconds.mean * 1e3, decimals,
                     seconds.median * 1e3, decimals, seconds.min * 1e3, decimals,
                     seconds.stddev * 1e3,
                     seconds.mean > 0 ? 100 * seconds.stddev / seconds.mean : 0)
              << std::endl;
}

void recordWhole(const char* name, double value) {
    testing::Test::RecordProperty(name, std::to_string(std::llround(value)));
}

// As OpenCV's report.py and summary.py read them.
void recordStatistics(const Statistics& seconds) {
    const double frequency = cv::getTickFrequency();
    recordWhole("samples", static_cast<double>(seconds.samples));
    recordWhole("outliers", static_cast<double>(seconds.outliers));
    recordWhole("frequency", frequency);
    recordWhole("min", seconds.min * frequency);
    recordWhole("median", seconds.median * frequency);
    recordWhole("gmean", seconds.gmean * frequency);
    recordWhole("mean", seconds.mean * frequency);
    recordWhole("stddev", seconds.stddev * frequency);
    testing::Test::RecordProperty("gstddev", cv::format("%.6f", seconds.gstddev));
    keepMedian(seconds.median);
}

void skip(const std::string& reason) {
    testing::Test::RecordProperty("custom_status", "skipped");
    GTEST_SKIP() << reason;
}

}  // namespace

// One pass through the body.
struct TestBase::Run {
    Sampler sampler{options()};
    int runs = 1;
    int64 bytesIn = 0, bytesOut = 0;
    int64 loopStart = 0, sampleStart = 0;
    std::string skipReason;

    void recordCounts() const {
        recordWhole("bytesIn", static_cast<double>(bytesIn));
        recordWhole("bytesOut", static_cast<double>(bytesOut));
        recordWhole("term", sampler.ending());
    }
};

TestBase::TestBase() : declare(*this), run_(std::make_unique<Run>()) {}

TestBase::~TestBase() = default;

std::string TestBase::getSelectedImpl() {
    return selectedImpl.empty() ? options().impls.front() : selectedImpl;
}

bool TestBase::next() {
    cv::theRNG().state = options().seed;
    if (run_->sampler.samples().empty()) run_->loopStart = cv::getTickCount();
    return run_->sampler.wantsMore(secondsSince(run_->loopStart));
}

bool TestBase::startTimer() {
    run_->sampleStart = cv::getTickCount();
    return true;
}

void TestBase::stopTimer() { run_->sampler.add(secondsSince(run_->sampleStart), run_->runs); }

// Returns whether the body gave usable samples.
bool TestBase::runBody(const std::string& impl) {
    selectedImpl = impl;
    run_ = std::make_unique<Run>();
    if (const auto median = earlierMedian()) run_->sampler.expectMedian(*median);
    cv::setNumThreads(options().threads);
    cv::theRNG().state = options().seed;
    beginSanityChecks();
    try {
        PerfTestBody();
    } catch (const cvtest::SkipTestException& skipped) {
        run_->skipReason = skipped.what();
        return false;
    }
    if (HasFailure() || IsSkipped()) return false;

    const Sampler& sampler = run_->sampler;
    if (sampler.samples().empty())
        ADD_FAILURE() << "The test took no sample; it needs a TEST_CYCLE.";
    if (!endSanityChecks())
        ADD_FAILURE() << "The test needs a SANITY_CHECK or SANITY_CHECK_NOTHING.";
    if (!HasFailure() && !sampler.complaint().empty()) ADD_FAILURE() << sampler.complaint();
    if (!sampler.shortfall().empty()) std::cout << "[     NOTE ] " << sampler.shortfall() << '\n';
    return !HasFailure();
}

void TestBase::RunPerfTestBody() {
    if (options().compares()) return compare();
    if (runBody(options().impls.front())) {
        printStatistics("", run_->sampler.statistics());
        recordStatistics(run_->sampler.statistics());
        run_->recordCounts();
    } else if (!HasFailure() && !IsSkipped()) {
        skip(run_->skipReason);
    }
}

// The implementations take turns, so that a change in the machine's pace falls on all of them.
void TestBase::compare() {
    const std::vector<std::string>& impls = options().impls;
    const char* parameter = currentTest().value_param();
    Comparison::Row row{
        currentTest().test_suite_name(), parameter ? parameter : currentTest().name(), {}, false};
    std::map<std::string, Sampler> samples;
    for (int round = 0; round < options().rounds && !HasFailure(); ++round) {
        for (const std::string& impl : impls) {
            if (HasFailure() || (round > 0 && samples.count(impl) == 0)) continue;
            SCOPED_TRACE("with --perf_impl=" + impl);
            try {
                if (!runBody(impl)) continue;
            } catch (const std::exception& error) {
                ADD_FAILURE() << error.what();
                continue;
            }
            if (impl == impls.front()) run_->recordCounts();
            Sampler& pooled = samples.try_emplace(impl, options()).first->second;
            for (const double seconds : run_->sampler.samples()) pooled.add(seconds);
            std::this_thread::sleep_for(kPauseBetweenTurns);
        }
    }
    row.failed = HasFailure();
    if (samples.empty() && !row.failed) return skip(run_->skipReason);
    for (const std::string& impl : impls) {
        if (row.failed || samples.count(impl) == 0) continue;
        const Statistics seconds = samples.at(impl).statistics();
        printStatistics(cv::format("%-7s", impl.c_str()), seconds);
        if (impl == impls.front()) recordStatistics(seconds);
        row.seconds[impl] = seconds.median;
    }
    comparison().add(row);
}

using Declarations = TestBase::Declarations;

Declarations& Declarations::add(Array array, WarmUpType mode, int64& bytes) {
    if (!test_.run_->sampler.samples().empty() || array.kind() == cv::_InputArray::NONE)
        return *this;
    if (array.empty()) ADD_FAILURE() << "An array given to declare.in or declare.out is empty.";
    bytes += bytesOf(array);
    warmup(array, mode);
    return *this;
}

Declarations& Declarations::in(Array a, WarmUpType mode) {
    return add(a, mode, test_.run_->bytesIn);
}

Declarations& Declarations::out(Array a, WarmUpType mode) {
    return add(a, mode, test_.run_->bytesOut);
}

Declarations& Declarations::iterations(int cap) {
    test_.run_->sampler.limitSamples(cap);
    return *this;
}

Declarations& Declarations::time(double seconds) {
    test_.run_->sampler.limitTime(seconds);
    return *this;
}

Declarations& Declarations::runs(int eachSample) {
    test_.run_->runs = eachSample;
    return *this;
}

Declarations& Declarations::tbb_threads(int count) {
    cv::setNumThreads(count);
    return *this;
}

Declarations& Declarations::strategy(PERF_STRATEGY strategy) {
    test_.run_->sampler.prefer(strategy);
    return *this;
}

}  // namespace perf
