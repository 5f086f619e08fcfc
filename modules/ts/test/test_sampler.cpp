#include <cmath>

#include "sampler.hpp"

namespace perf {
namespace {

// Feeds the two times in alternation, on a clock that they alone advance.
size_t samplesTaken(Sampler& sampler, double even, double odd) {
    double elapsed = 0;
    while (sampler.wantsMore(elapsed)) {
        const double seconds = sampler.samples().size() % 2 == 0 ? even : odd;
        sampler.add(seconds);
        elapsed += seconds;
    }
    return sampler.samples().size();
}

TEST(Sampler, StopsWhenSteadyOrAtTheCap) {
    const Options defaults;
    Sampler steady(defaults), noisy(defaults), capped(defaults);
    capped.limitSamples(4);
    EXPECT_EQ(samplesTaken(steady, 1, 1.01), 10U);
    EXPECT_EQ(samplesTaken(noisy, 1, 2), 100U);
    EXPECT_EQ(samplesTaken(capped, 1, 1), 4U);
    EXPECT_EQ(steady.ending(), Sampler::kConverged);
    EXPECT_EQ(noisy.ending(), Sampler::kReachedCap);
}

TEST(Sampler, TheUsersMinimumOutranksOtherCaps) {
    for (const int minimum : {50, 150}) {
        Options options;
        options.minSamples = minimum;
        Sampler sampler(options);
        sampler.limitSamples(10);
        EXPECT_EQ(samplesTaken(sampler, 1, 1), static_cast<size_t>(minimum));
        EXPECT_EQ(sampler.shortfall(), "");
    }
}

TEST(Sampler, SaysWhyItFellShortOfTheMinimum) {
    Options options;
    options.minSamples = 50;
    options.forceSamples = 20;
    Sampler sampler(options);
    EXPECT_EQ(samplesTaken(sampler, 1, 1), 20U);
    EXPECT_EQ(sampler.shortfall(),
              "took 20 samples, not the 50 of --perf_min_samples: --perf_force_samples is lower");
}

TEST(Sampler, TheBaseStrategyRunsToItsTimeAndJudgesTheSamples) {
    Options options;
    options.strategy = PERF_STRATEGY_BASE;
    Sampler steady(options), slow(options), wild(options);
    EXPECT_EQ(samplesTaken(steady, 0.125, 0.125), 24U);
    EXPECT_EQ(steady.complaint(), "");
    EXPECT_EQ(samplesTaken(slow, 1, 1), 3U);
    EXPECT_EQ(slow.complaint(), "too few samples fit in the time limit");
    samplesTaken(wild, 0.001, 0.01);
    EXPECT_EQ(wild.complaint(), "the samples vary too much");
}

TEST(Sampler, ATurnInAComparisonLastsItsTime) {
    Options options;
    options.impls = {"ours", "theirs"};
    options.roundSeconds = 0.25;
    Sampler fast(options), slow(options);
    EXPECT_EQ(samplesTaken(fast, 1.0 / 1024, 1.0 / 1024), 256U);
    EXPECT_EQ(samplesTaken(slow, 1, 1), 3U);
}

TEST(Sampler, AnUnexpectedMedianTakesAllTheSamples) {
    const Options defaults;
    Sampler sampler(defaults);
    sampler.expectMedian(1.1);
    EXPECT_EQ(samplesTaken(sampler, 1, 1), 100U);
}

TEST(Sampler, StatisticsLeaveOutTheSlowest) {
    Options options;
    options.maxOutlierPercent = 20;
    Sampler sampler(options);
    for (const double seconds : {16, 2, 2000, 4, 8}) sampler.add(seconds, 2);
    const Statistics kept = sampler.statistics();
    EXPECT_EQ(kept.samples, 5U);
    EXPECT_EQ(kept.outliers, 1U);
    EXPECT_EQ(kept.min, 1);
    EXPECT_EQ(kept.median, 3);
    EXPECT_EQ(kept.mean, 3.75);
    EXPECT_DOUBLE_EQ(kept.stddev, std::sqrt(28.75 / 3));
    EXPECT_DOUBLE_EQ(kept.gmean, std::sqrt(8.0));
    EXPECT_DOUBLE_EQ(kept.gstddev, std::log(2.0) * std::sqrt(5.0 / 3));
}

}  // namespace
}  // namespace perf
