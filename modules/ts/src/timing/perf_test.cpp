// Runs a test's body, once or in turns.
#include <algorithm>
#include <filesystem>
#include <iostream>
#include <opencv2/core/utility.hpp>
#include <opencv2/ts/program.hpp>
#include <opencv2/ts/ts_perf.hpp>
#include <utility>

#include "program/settings.hpp"
#include "sanity/sanity.hpp"
#include "timing/reporting.hpp"
#include "timing/run.hpp"
#include "timing/validation.hpp"

namespace perf {
namespace {

constexpr int kDefaultTurns = 3;

std::string selectedImpl;

}  // namespace

TestBase::TestBase() : declare(*this), run_(std::make_unique<Run>()) {}

TestBase::~TestBase() = default;

std::string TestBase::getSelectedImpl() {
    return selectedImpl.empty() ? options().impls.front() : selectedImpl;
}

std::string TestBase::getDataPath(const std::string& relativePath) {
    const std::filesystem::path path = cvtest::settings().dataRoot / relativePath;
    if (std::filesystem::exists(path)) return path.string();
    throw std::runtime_error("there is no " + path.string() +
                             "; OPENCV_TEST_DATA_PATH says where to look");
}

bool TestBase::next() {
    cv::theRNG().state = cvtest::param_seed;
    return run_->loopOf(Loop::Kind::kByHand).next();
}

bool TestBase::startTimer() {
    run_->loopOf(Loop::Kind::kByHand).start();
    return true;
}

void TestBase::stopTimer() { run_->loopOf(Loop::Kind::kByHand).stop(); }

void TestBase::beginCycle(Cycle cycle) {
    run_->loopOf(cycle == CYCLE_DEVICE ? Loop::Kind::kOnDevice : Loop::Kind::kOnHost);
    run_->isInBatch = false;
    callsLeft_ = 0;
    seed_ = cvtest::param_seed;
    rngState_ = &cv::theRNG().state;
}

bool TestBase::nextBatch() {
    if (run_->isInBatch) stopTimer();
    run_->isInBatch = next();
    callsLeft_ = run_->loop->batch();
    return run_->isInBatch && startTimer();
}

// Returns whether the body gave usable samples.
bool TestBase::runBody(const std::string& impl) {
    selectedImpl = impl;
    run_->declared.wishes.expectedMedian = earlierMedian();
    cv::theRNG().state = cvtest::param_seed;
    beginSanityChecks();
    try {
        PerfTestBody();
    } catch (const cvtest::SkipTestException& skipped) {
        run_->skipReason = skipped.what();
        return false;
    }
    if (HasFailure() || IsSkipped()) return false;

    const bool isTooShort = run_->loop && run_->loop->isTooShort();
    if (!run_->hasSamples() && !isTooShort)
        ADD_FAILURE() << "The test took no sample; it needs a TEST_CYCLE.";
    if (!endSanityChecks())
        ADD_FAILURE() << "The test needs a SANITY_CHECK or SANITY_CHECK_NOTHING.";
    if (isTooShort) run_->skipReason = "its call is shorter than --skip-time";
    if (HasFailure() || isTooShort) return false;

    run_->loop->finish();
    const Sampler& sampler = run_->loop->sampler();
    if (!sampler.complaint().empty()) ADD_FAILURE() << sampler.complaint();
    if (!sampler.shortfall().empty())
        std::cout << "[     NOTE ]    " << sampler.shortfall() << '\n';
    return !HasFailure();
}

// Returns the run, if it gave samples.
std::unique_ptr<TestBase::Run> TestBase::takeTurn(const Run& fixture, Measurement& measurement) {
    run_ = std::make_unique<Run>();
    run_->declared = fixture.declared;
    std::optional<testing::ScopedTrace> trace;
    if (options().compares())
        trace.emplace(__FILE__, __LINE__, "with --perf_impl=" + measurement.impl);
    bool hasSamples = false;
    try {
        hasSamples = runBody(measurement.impl);
    } catch (const std::exception& error) {
        ADD_FAILURE() << "The test threw: " << error.what();
    }
    std::unique_ptr<Run> run = std::exchange(run_, std::make_unique<Run>());
    if (hasSamples) {
        run->addTo(measurement);
        const bool wasThreaded = measurement.rounds.back().team.handoffSeconds > 0;
        if (options().compares() || wasThreaded) waitForIdleThreads(realMachine());
        return run;
    }
    if (measurement.rounds.empty()) {
        measurement.status = Status::kSkipped;
        measurement.message = run->skipReason;
    }
    return nullptr;
}

// Several implementations take turns, so that a change in the machine's pace falls on all of them.
void TestBase::RunPerfTestBody() {
    const size_t count = options().impls.size();
    std::vector<Measurement> measurements;
    for (const std::string& impl : options().impls) measurements.push_back(blankMeasurement(impl));
    std::vector<std::unique_ptr<Run>> lastRuns(count);
    const std::unique_ptr<Run> fixture = std::move(run_);
    const int threads = cv::getNumThreads();
    const int turns = options().compares() ? options().rounds.value_or(kDefaultTurns) : 1;
    for (int turn = 0; turn < turns; ++turn) {
        for (size_t place = 0; place < count; ++place) {
            const size_t i = turn % 2 == 0 ? place : count - 1 - place;
            if (measurements[i].status == Status::kSkipped) continue;
            if (cv::getNumThreads() != threads) cv::setNumThreads(threads);
            if (auto run = takeTurn(*fixture, measurements[i])) lastRuns[i] = std::move(run);
            selectedImpl.clear();
            if (HasFailure() || IsSkipped()) return;
        }
    }
    if (std::count(lastRuns.begin(), lastRuns.end(), nullptr) == static_cast<ptrdiff_t>(count))
        return cvtest::definition::skip(measurements.front().message);
    for (size_t i = 0; i < count; ++i) {
        submit(measurements[i]);
        if (!lastRuns[i]) continue;
        const Run& run = *lastRuns[i];
        printStatistics(measurements[i], run.loop->sampler());
        if (i == 0)
            recordProperties(measurements[i], run.loop->sampler(), run.declared.bytesIn,
                             run.declared.bytesOut);
    }
}

}  // namespace perf
