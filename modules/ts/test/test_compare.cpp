// Verdicts on made-up runs, and the report.
#include "compare/html.hpp"
#include "helpers.hpp"

namespace perf {
namespace {

struct State {
    double clock = 1, crowding = 1, handoff = 0, otherCore = 0;
};

// One case, with a round for each time.
Results runOf(const std::vector<double>& times, State state = {}) {
    Measurement measurement;
    measurement.suite = "Suite";
    measurement.test = "Test/0";
    for (const double seconds : times) {
        const Pace pace{1e-5 * state.clock, 1e-5 * state.clock * state.crowding};
        measurement.rounds.push_back({{seconds, seconds, 3 * seconds},
                                      {},
                                      0,
                                      1,
                                      true,
                                      pace,
                                      {state.handoff, state.otherCore}});
    }
    return {"module", "today", {}, {"plain"}, {{"CPU", "a model"}}, {measurement}};
}

Results steady(double seconds, State state = {}) { return runOf(std::vector(5, seconds), state); }

Results joined(Results first, const Results& second) {
    first.add(second.measurements[0]);
    return first;
}

std::string verdictOf(const Results& before, const Results& after, double threshold = 1.05) {
    const Change change = Comparison(before, after, threshold).changes.at(0);
    return change.doubt.empty() ? nameOf(change.verdict) : change.doubt;
}

TEST(Verdicts, FollowTheThreshold) {
    EXPECT_EQ(verdictOf(steady(1), steady(1.1)), "slower");
    EXPECT_EQ(verdictOf(steady(1), steady(0.9)), "faster");
    EXPECT_EQ(verdictOf(steady(1), steady(1.04)), "same");
    EXPECT_EQ(verdictOf(steady(1), steady(1.1), 1.2), "same");
    EXPECT_EQ(verdictOf(steady(0), steady(0)), "same");
    EXPECT_TRUE(Comparison(steady(1), steady(1.1), 1.05).hasRegression());
    EXPECT_FALSE(Comparison(steady(1), steady(0.9), 1.05).hasRegression());
}

TEST(Verdicts, AllowForTheClock) {
    EXPECT_EQ(verdictOf(steady(1), steady(1.1, {1.1})), "the processor's clock differed");
    EXPECT_EQ(verdictOf(steady(1), steady(1, {0.9})), "the processor's clock differed");
    EXPECT_EQ(verdictOf(steady(1), steady(1.04, {0.94})), "slower");
    // Neither another processor's probes nor those of a debug build say anything.
    Results elsewhere = steady(1.1, {1.1});
    elsewhere.describe("CPU", "another model");
    EXPECT_EQ(verdictOf(steady(1), elsewhere), "slower");
    EXPECT_TRUE(has(Comparison(steady(1), elsewhere, 1.05).warnings.at(0), "another model"));
    EXPECT_EQ(verdictOf(steady(1), steady(3, {3})), "slower");
}

TEST(Verdicts, LeaveOutRoundsThatSharedTheirCore) {
    const Results crowded = steady(1.4, {1, 1.15});
    EXPECT_EQ(verdictOf(steady(1), crowded), "another thread shared the core");
    EXPECT_EQ(verdictOf(steady(1), joined(crowded, runOf({1, 1}))), "same");
    EXPECT_EQ(verdictOf(steady(1), steady(3, {1, 1.15})), "slower");
    EXPECT_EQ(verdictOf(steady(1), steady(1.4, {1, 1, 40e-9, 1.15})),
              "another thread shared the core");
}

TEST(Verdicts, CompareThreadsAtOneDistance) {
    const State near{1, 1, 40e-9}, far{1, 1, 190e-9};
    EXPECT_EQ(verdictOf(steady(1, near), steady(1.3, far)), "the threads were placed differently");
    EXPECT_EQ(verdictOf(steady(1, near), joined(steady(1.3, far), runOf({1, 1}, near))), "same");
    EXPECT_EQ(verdictOf(joined(runOf({1}, near), steady(0.5, far)), steady(0.6, far)), "slower");
}

TEST(Verdicts, WeighTheScatterOfTheRounds) {
    const Results scattered = runOf({0.5, 0.9, 1, 1.1, 1.2});
    EXPECT_EQ(verdictOf(scattered, steady(1.1)), "within the noise");
    EXPECT_EQ(verdictOf(scattered, steady(1.5)), "slower");
    EXPECT_EQ(verdictOf(runOf({1, 1, 1, 1.5, 2}), steady(1.1)), "slower");
    EXPECT_EQ(verdictOf(runOf({1}), runOf({1.06})), "within the noise");
    EXPECT_TRUE(has(Comparison(runOf({1}), steady(1), 1.05).warnings.at(0), "fewer than 3 rounds"));
}

TEST(Verdicts, MatchCasesByTheirParameters) {
    Results before = steady(1), after = steady(1);
    const auto add = [](Results& run, const char* test, const char* parameter, double seconds) {
        Measurement measurement = steady(seconds).measurements[0];
        measurement.test = test;
        measurement.parameter = parameter;
        run.add(measurement);
    };
    add(before, "Test/1", "large", 9);
    add(before, "Test/2", "old", 1);
    add(after, "Test/1", "new", 2);
    add(after, "Test/2", "large", 9);
    EXPECT_EQ(Comparison(before, after, 1.05).summary(), "2 same, 1 removed, 1 added");
    EXPECT_FALSE(Comparison(before, after, 1.05).hasRegression());

    after.measurements[0].status = Status::kFailed;
    after.measurements[0].rounds.clear();
    EXPECT_TRUE(Comparison(before, after, 1.05).hasRegression());
    after.measurements = {after.measurements[1]};
    EXPECT_EQ(errorOf([&] { Comparison(before, after, 1.05).summary(); }),
              "no case was timed in both runs");
}

TEST(Report, HasPlotsAndKeepsTextAsText) {
    Results before = steady(1), after = steady(1.2);
    const std::string hostile = "<script>&";
    for (Results* run : {&before, &after}) {
        run->module = run->date = run->measurements[0].parameter = hostile;
        run->arguments = {hostile};
        run->describe(hostile, hostile);
    }
    const std::string html = htmlOf(Comparison(before, after, 1.05), hostile, hostile);
    for (const char* part : {"Suite.Test &lt;script&gt;&amp;", "+20.0%", "<b>slower</b>",
                             "class='bars before'", "class='dots after'"})
        EXPECT_TRUE(has(html, part));
    for (const char* part : {"<script", "http", "src=", "nan"})
        EXPECT_FALSE(has(html, part)) << part;
}

}  // namespace
}  // namespace perf
