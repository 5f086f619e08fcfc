// What is timed, and what happens around it.
#include "fake_machine.hpp"
#include "helpers.hpp"

namespace perf {
namespace {

using Kind = Loop::Kind;

class TimingLoop : public testing::Test {
protected:
    Round run(const std::vector<const char*>& flags, Kind kind,
              const std::function<double(int)>& durationOf) {
        const Options options = parse(flags);
        Loop loop(machine, options, wishes, kind);
        machine.run(loop, durationOf);
        isTooShort = loop.isTooShort();
        return loop.round();
    }

    static void expectAllNear(const std::vector<double>& samples, size_t count, double seconds) {
        EXPECT_EQ(samples.size(), count);
        for (const double sample : samples) EXPECT_NEAR(sample, seconds, seconds * 1e-6);
    }

    FakeMachine machine;
    Wishes wishes;
    bool isTooShort = false;
};

TEST_F(TimingLoop, TheSlowFirstCallsAreNoSamples) {
    const Round round = run({}, Kind::kOnHost, [](int call) { return call < 3 ? 0.004 : 0.001; });
    expectAllNear(round.seconds, 10, 0.001);
    EXPECT_EQ(machine.calls, 13);
    EXPECT_TRUE(round.isConverged);
    EXPECT_NEAR(round.cpuSeconds, 0.001, 1e-9);
    EXPECT_EQ(round.pace.wideSeconds, 2e-5);
    EXPECT_EQ(round.team.handoffSeconds, 0);
}

TEST_F(TimingLoop, TheWarmUpCanBeCounted) {
    machine.busyThreads = 2;
    EXPECT_EQ(
        run({"--cold-warmup-runs=2"}, Kind::kOnHost, [](int) { return 0.001; }).team.handoffSeconds,
        4e-8);
    EXPECT_EQ(machine.calls, 12);
}

TEST_F(TimingLoop, ATestThatCapsItsCallsGetsNoOthers) {
    wishes.cap = 4;
    run({}, Kind::kOnDevice, [](int) { return 1e-9; });
    EXPECT_EQ(machine.calls, 4);
    wishes.cap.reset();
    run({"--profile"}, Kind::kOnHost, [](int) { return 1e-9; });
    EXPECT_EQ(machine.calls, 5);
}

TEST_F(TimingLoop, ShortCallsAreTimedTogether) {
    wishes.runs = 5;
    const Round round = run({}, Kind::kOnHost, [](int) { return 50e-9; });
    expectAllNear(round.seconds, 10, 10e-9);
    EXPECT_GE(round.callsInSample, 2000);
    EXPECT_LE(round.callsInSample, 3000);
}

TEST_F(TimingLoop, SomeLoopsAreNeverBatched) {
    const auto quick = [](int) { return 1e-6; };
    EXPECT_EQ(run({}, Kind::kByHand, quick).callsInSample, 1);
    EXPECT_EQ(run({}, Kind::kOnDevice, quick).callsInSample, 1);
    for (const char* flag : {"--no-batch", "--perf_cache=cold", "--perf_idle=0.005"})
        EXPECT_EQ(run({flag}, Kind::kOnHost, quick).callsInSample, 1) << flag;
}

TEST_F(TimingLoop, FlushesAndPausesComeBeforeEachSampleAndAreNotTimed) {
    wishes.isCold = true;
    wishes.idleSeconds = 0.005;
    expectAllNear(run({"--perf_force_samples=2"}, Kind::kOnHost, [](int) { return 0.02; }).seconds,
                  2, 0.02);
    EXPECT_EQ(machine.events, "cfscfsc");
    machine.events.clear();
    run({"--perf_force_samples=2", "--perf_cache=hot", "--perf_idle=0"}, Kind::kOnHost,
        [](int) { return 0.02; });
    EXPECT_EQ(machine.events, "ccc");
}

TEST_F(TimingLoop, ADeviceIsWaitedForAndThenTimedByItsOwnClock) {
    const auto enqueue = [&](int) {
        machine.queued += 0.015;
        return 0.001;
    };
    const Round round =
        run({"--perf_force_samples=2", "--perf_cache=cold"}, Kind::kOnDevice, enqueue);
    expectAllNear(round.seconds, 2, 0.016);
    expectAllNear(round.deviceSeconds, 2, 0.015);
    EXPECT_EQ(machine.events, "wcwFcwFcwFcdFcd");
    EXPECT_TRUE(run({"--perf_device_time=false"}, Kind::kOnDevice, enqueue).deviceSeconds.empty());
}

TEST_F(TimingLoop, TheTimeoutIsOfWallTime) {
    const Round round = run({"--stopping-criterion=sample-count", "--perf_idle=0.1", "--timeout=2"},
                            Kind::kOnHost, [](int) { return 0.001; });
    EXPECT_EQ(round.seconds.size(), 20U);
    EXPECT_FALSE(round.isConverged);
}

TEST_F(TimingLoop, ACallBelowTheSkipTimeIsNotSampled) {
    EXPECT_TRUE(
        run({"--skip-time=0.002"}, Kind::kOnHost, [](int) { return 0.001; }).seconds.empty());
    EXPECT_TRUE(isTooShort);
    EXPECT_FALSE(
        run({"--skip-time=0.002"}, Kind::kOnHost, [](int) { return 0.003; }).seconds.empty());
}

TEST_F(TimingLoop, WaitsForSpinningThreadsButNotForEver) {
    waitForIdleThreads(machine);
    EXPECT_EQ(machine.events.size(), 10U);
    machine.busyThreads = 0;
    waitForIdleThreads(machine);
    EXPECT_EQ(machine.events.size(), 11U);
}

}  // namespace
}  // namespace perf
