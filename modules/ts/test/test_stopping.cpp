// When sampling ends: by OpenCV's strategies, and by criteria.

#include "helpers.hpp"
#include "timing/sampler.hpp"

namespace perf {
namespace {

using Series = double (*)(int);

struct Outcome {
    size_t samples;
    std::string shortfall, complaint;
};

Outcome sample(const std::vector<const char*>& flags, Series series, const Wishes& wishes = {}) {
    const Options options = parse(flags);
    Sampler sampler(options, wishes);
    double elapsed = 0;
    for (int i = 0; sampler.wantsMore(elapsed); elapsed += series(i++)) sampler.add(series(i));
    return {sampler.samples().size(), sampler.shortfall(), sampler.complaint()};
}

double steady(int i) { return i % 2 == 0 ? 0.125 : 0.126; }
double noisy(int i) { return i % 2 == 0 ? 0.125 : 0.25; }

Wishes cappedAt(int cap) {
    Wishes wishes;
    wishes.cap = cap;
    return wishes;
}

TEST(Criteria, StopWhereNvbenchDoes) {
    const struct {
        Series series;
        size_t stdrel, entropy, binnedEntropy;
    } rows[] = {{[](int) { return 0.03; }, 17, 10, 10},
                {[](int) { return 0.0; }, 68, 10, 10},
                {[](int i) { return 0.01 + 0.001 * (i % 7); }, 80, 332, 332},
                {[](int i) { return 0.01 + 0.0001 * (i % 50); }, 544, 340, 340},
                {[](int i) { return 0.01 + 1e-9 * i; }, 50, 1874, 10}};
    for (const auto& row : rows) {
        const char* const entropy = "--stopping-criterion=entropy";
        EXPECT_EQ(sample({"--stopping-criterion=stdrel"}, row.series).samples, row.stdrel);
        EXPECT_EQ(sample({entropy, "--bin-width=0", "--timeout=100"}, row.series).samples,
                  row.entropy);
        EXPECT_EQ(sample({entropy}, row.series).samples, row.binnedEntropy);
    }
}

TEST(Criteria, ACountIsRaisedToTheMinimumAndOutranksTheTestsCap) {
    const char* const count = "--stopping-criterion=sample-count";
    EXPECT_EQ(sample({count}, steady, cappedAt(5)).samples, 100U);
    EXPECT_EQ(sample({count, "--target-samples=110"}, steady).samples, 110U);
    EXPECT_EQ(sample({count, "--target-samples=3"}, steady).samples, 10U);
    EXPECT_EQ(sample({count, "--target-samples=3", "--min-samples=1"}, steady).samples, 3U);
    EXPECT_EQ(sample({count, "--perf_min_samples=105"}, steady).samples, 105U);
    EXPECT_EQ(sample({count, "--perf_force_samples=100"}, steady).shortfall, "");
}

TEST(Criteria, TheNoiseIsInPercent) {
    EXPECT_EQ(sample({"--max-noise=0.5"}, steady).samples, 10U);
    EXPECT_EQ(sample({"--max-noise=0.3"}, steady).samples, 80U);
    EXPECT_EQ(sample({"--min-time=2"}, steady).samples, 16U);
}

TEST(Criteria, AnUnconvergedRunSaysWhy) {
    const char* const count = "--stopping-criterion=sample-count";
    EXPECT_EQ(sample({count, "--perf_force_samples=20"}, steady).shortfall,
              "not converged: --perf_force_samples ended it at 20 samples, and 80 more are needed "
              "for --target-samples");
    EXPECT_EQ(sample({count, "--timeout=0.3"}, steady).shortfall,
              "not converged: --timeout ended it at 3 samples, and they are fewer than the 10 of "
              "--perf_min_samples");
    EXPECT_EQ(sample({count, "--target-samples=1000"}, steady).samples, 120U);
    EXPECT_TRUE(
        has(sample({"--max-noise=1", "--timeout=3"}, noisy).shortfall, "%, above --max-noise"));
}

class UntilSlow : public StoppingCriterion {
public:
    static CriterionParams defaults() {
        return CriterionParams().setReal("slow", 1).setText("label", "x");
    }
    explicit UntilSlow(const CriterionParams& params)
        : slow_(params.real("slow")), label_(params.text("label")) {}

    void add(double seconds) override { latest_ = seconds; }
    bool isFinished() const override { return latest_ > slow_; }
    std::string shortfall() const override { return label_; }

private:
    double slow_, latest_ = 0;
    std::string label_;
};
PERF_REGISTER_CRITERION(UntilSlow, "until-slow");

TEST(Criteria, UsersAddTheirOwn) {
    const Series rising = [](int i) { return 0.001 * i; };
    EXPECT_EQ(sample({"--stopping-criterion", "until-slow", "--slow", "0.0205"}, rising).samples,
              22U);
    EXPECT_TRUE(
        has(sample({"--stopping-criterion=until-slow", "--label=too quick"}, rising).shortfall,
            "too quick"));
    EXPECT_TRUE(has(errorOf([] { registerCriterion<UntilSlow>("entropy"); }), "already"));
    EXPECT_TRUE(has(errorOf([] {
                        registerCriterion("other", CriterionParams().setInteger("slow", 1),
                                          nullptr);
                    }),
                    "slow"));
    EXPECT_TRUE(has(errorOf([] { UntilSlow::defaults().integer("slow"); }), "slow"));
}

TEST(Strategies, TheSimpleOneStopsWhenSteadyOrAtTheCap) {
    EXPECT_EQ(sample({}, steady).samples, 10U);
    EXPECT_EQ(sample({}, steady).shortfall, "");
    EXPECT_EQ(sample({}, steady, cappedAt(4)).samples, 4U);
    EXPECT_EQ(
        sample({}, noisy).shortfall,
        "not converged: --perf_force_samples ended it at 100 samples, and their noise is 34.4%");
    EXPECT_TRUE(
        has(sample({"--perf_force_samples=0"}, noisy).shortfall, "--timeout ended it at 81"));
}

TEST(Strategies, TheUsersMinimumOutranksEveryCapButTheirOwn) {
    EXPECT_EQ(sample({"--perf_min_samples=50"}, steady, cappedAt(10)).samples, 50U);
    EXPECT_EQ(sample({"--perf_min_samples=150"}, steady).samples, 150U);
    EXPECT_TRUE(has(sample({"--perf_min_samples=50", "--perf_force_samples=20"}, steady).shortfall,
                    "at 20 samples, and they are fewer than the 50"));
}

TEST(Strategies, TheBaseOneRunsToItsTimeAndJudgesTheSamples) {
    const char* const base = "--perf_strategy=base";
    EXPECT_EQ(sample({base}, steady).samples, 24U);
    EXPECT_EQ(sample({base}, steady).complaint, "");
    EXPECT_EQ(sample({base, "--perf_time_limit=1"}, steady).complaint,
              "too few samples fit in the time limit");
    EXPECT_EQ(sample({base}, [](int i) { return i % 2 == 0 ? 0.001 : 0.01; }).complaint,
              "the samples vary too much");
}

TEST(Strategies, ATurnInAComparisonLastsItsTime) {
    const std::vector<const char*> turn{"--perf_impl=ours,theirs", "--perf_round_time=0.25"};
    EXPECT_EQ(sample(turn, [](int) { return 1.0 / 1024; }).samples, 256U);
    EXPECT_EQ(sample(turn, [](int) { return 1.0; }).samples, 3U);
}

TEST(Strategies, AnUnexpectedMedianTakesAllTheSamples) {
    Wishes wishes;
    wishes.expectedMedian = 0.14;
    EXPECT_EQ(sample({}, steady, wishes).samples, 100U);
}

TEST(Strategies, TheirStatisticsLeaveOutTheSlowest) {
    const Options options = parse({"--perf_max_outliers=20"});
    const Statistics kept = Sampler(options, {}).statisticsOf({8, 1, 1000, 2, 4});
    EXPECT_EQ(kept.count, 4U);
    EXPECT_EQ(kept.max, 8);
}

}  // namespace
}  // namespace perf
