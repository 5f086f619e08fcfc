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
    return run_->loopOf(Loop::Kind::kByHand).next() && !HasFailure();
}

bool TestBase::startTimer() {
    run_->loopOf(Loop::Kind::kByHand).start();
    return true;
}

void TestBase::stopTimer() { run_->loopOf(Loop::Kind::kByHand).stop(); }

void TestBase::beginCycle(Cycle cycle) {
    if (run_->loop && run_->loop->isOver())
        throw std::logic_error("a test has one timing loop, so this second one would never run");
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

void TestBase::runFixture() {
    const auto guard = [&](void (TestBase::*step)()) {
        try {
            (this->*step)();
        } catch (const cvtest::SkipTestException& skipped) {
            run_->skipReason = skipped.what();
        } catch (const std::exception& error) {
            ADD_FAILURE() << "The test threw: " << error.what();
        }
    };
    guard(&TestBase::setUpTurn);
    cv::theRNG().state = cvtest::param_seed;
    if (!run_->skipReason && !HasFailure() && !IsSkipped()) guard(&TestBase::PerfTestBody);
    if (run_->loop) run_->loop->finish();
    guard(&TestBase::tearDownTurn);
}

bool TestBase::hasUsableSamples() {
    if (run_->skipReason || HasFailure() || IsSkipped()) return false;
    const bool isTooShort = run_->loop && run_->loop->isTooShort();
    if (!run_->hasSamples() && !isTooShort) {
        ADD_FAILURE()
            << "The test took no sample. It has no TEST_CYCLE, left it during the warm-up, "
               "or called declare.time or declare.iterations after it.";
    }
    if (!endSanityChecks())
        ADD_FAILURE() << "The test needs a SANITY_CHECK or SANITY_CHECK_NOTHING.";
    if (isTooShort) run_->skipReason = "its call is shorter than --skip-time";
    if (HasFailure() || isTooShort) return false;

    const Sampler& sampler = run_->loop->sampler();
    if (!sampler.complaint().empty()) ADD_FAILURE() << sampler.complaint();
    if (!sampler.shortfall().empty())
        std::cout << "[     NOTE ]    " << sampler.shortfall() << '\n';
    return !HasFailure();
}

// Returns the run, if it gave samples.
std::unique_ptr<TestBase::Run> TestBase::takeTurn(Measurement& measurement) {
    std::optional<testing::ScopedTrace> trace;
    if (options().compares())
        trace.emplace(__FILE__, __LINE__, "with --perf_impl=" + measurement.impl);
    run_->declared.wishes.expectedMedian = earlierMedian();
    beginSanityChecks();
    runFixture();
    if (hasUsableSamples()) {
        run_->addTo(measurement);
        const bool wasThreaded = measurement.rounds.back().team.handoffSeconds > 0;
        if (options().compares() || wasThreaded) waitForIdleThreads();
        return std::exchange(run_, std::make_unique<Run>());
    }
    if (measurement.rounds.empty()) {
        measurement.status = Status::kSkipped;
        measurement.message = run_->skipReason.value_or("");
    }
    return nullptr;
}

// Several implementations take turns, so that a change in the machine's pace falls on all of them.
void TestBase::RunPerfTestBody() {
    const size_t count = options().impls.size();
    std::vector<Measurement> measurements;
    for (const std::string& impl : options().impls) measurements.push_back(blankMeasurement(impl));
    const Measurement* earlier = results().find(measurements.front(), options().impls.front());
    if (earlier && earlier->status == Status::kFailed)
        FAIL() << "It failed in an earlier pass: " << earlier->message;

    std::vector<std::unique_ptr<Run>> lastRuns(count);
    const int threads = cv::getNumThreads();
    const int turns = options().compares() ? options().rounds.value_or(kDefaultTurns) : 1;
    for (int turn = 0; turn < turns && !HasFailure() && !IsSkipped(); ++turn) {
        for (size_t place = 0; place < count && !HasFailure() && !IsSkipped(); ++place) {
            const size_t i = turn % 2 == 0 ? place : count - 1 - place;
            if (measurements[i].status == Status::kSkipped) continue;
            if (cv::getNumThreads() != threads) cv::setNumThreads(threads);
            selectedImpl = measurements[i].impl;
            const std::unique_ptr<TestBase> fresh = turn + place == 0 ? nullptr : newFixture();
            if (auto run = (fresh ? *fresh : *this).takeTurn(measurements[i]))
                lastRuns[i] = std::move(run);
        }
    }
    selectedImpl.clear();
    storeSanityChecks();
    if (HasFailure() || IsSkipped()) return;
    if (!lastRuns.front()) RecordProperty("custom_status", "skipped");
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
