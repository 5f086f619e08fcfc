#include <opencv2/ts/program.hpp>

#include "common/text.hpp"
#include "helpers.hpp"

namespace perf {
namespace {

TEST(Options, TakeTheLastValueOfAFlagInEitherForm) {
    const Options parsed =
        parse({"--perf_impl=ours", "--perf_impl", "theirs,plain", "--perf_write_sanity",
               "--perf_min_samples=5", "--min-samples", "010", "--perf_strategy=simple",
               "--perf_max_outliers=250", "--perf_device_time=false"});
    EXPECT_EQ(parsed.impls, (std::vector<std::string>{"theirs", "ours"}));
    EXPECT_TRUE(parsed.writesSanity);
    EXPECT_FALSE(parsed.timesDevice);
    EXPECT_EQ(parsed.minSamples, 10);
    EXPECT_EQ(parsed.strategy, Strategy::kSimple);
    EXPECT_EQ(parsed.maxOutlierPercent, 100);
}

TEST(Options, ErrorsNameTheFlagAndTheValue) {
    for (const std::string argument :
         {"--perf_min_sample", "--min-samples=many", "--perf_force_samples=-1",
          "--perf_strategy=fast", "--perf_impl=ours,other", "--perf_write_sanity=maybe",
          "--perf_rounds=0", "--perf_force_samples=1e3", "--perf_rounds=4294967297",
          "--timeout=nan", "--perf_cache=warm", "--stopping-criterion=luck", "--max-noise=low",
          "--json", "stray"}) {
        const std::string error = errorOf([&] { parse({argument.c_str()}); });
        for (const std::string& part : cvtest::split(argument, '=')) EXPECT_TRUE(has(error, part));
    }
}

TEST(Options, RefuseWhatCannotBeMeant) {
    const std::pair<std::vector<const char*>, const char*> cases[] = {
        {{"--perf_impl=ours,theirs", "--perf_strategy=base"}, "single --perf_impl"},
        {{"--stopping-criterion", "sample-count", "--target-samples", "0"}, "greater than 0"},
        {{"--stopping-criterion", "sample-count", "--target-samples", "-5"}, "greater than 0"},
        {{"--target-samples", "5"}, "another --stopping-criterion than stdrel"},
        {{"--stopping-criterion=entropy", "--max-noise=1"},
         "another --stopping-criterion than entropy"},
        {{"--stopping-criterion=entropy", "--stopping-criterion=stdrel"}, "twice"},
        {{"--stopping-criterion=entropy", "--perf_strategy=base"}, "exclude each other"},
        {{"--json", "--perf_write_sanity"}, "--json needs a value"},
        {{"--perf_write_sanity", "--perf_seed=1"}, "--perf_seed"}};
    const uint64 seed = cvtest::param_seed;
    for (const auto& given : cases)
        EXPECT_TRUE(has(errorOf([&] { parse(given.first); }), given.second));
    cvtest::param_seed = seed;
}

TEST(Options, StoredResultsGetSeveralRoundsUnlessTheSamplesAreSet) {
    EXPECT_FALSE(parse({}).rounds);
    EXPECT_EQ(parse({"--json=a"}).rounds, 5);
    EXPECT_EQ(parse({"--json=a", "--perf_rounds=2"}).rounds, 2);
    EXPECT_FALSE(parse({"--json=a", "--stopping-criterion=sample-count"}).rounds);
    EXPECT_FALSE(parse({"--json=a", "--perf_force_samples=1"}).rounds);
}

TEST(Options, Globs) {
    EXPECT_TRUE(cvtest::matchesGlob("(640x640, 0, 32FC2)", "*640x640*32FC?)"));
    EXPECT_TRUE(cvtest::matchesGlob("", "*"));
    EXPECT_FALSE(cvtest::matchesGlob("(640x640, 0, 32FC2)", "640x640*"));
    EXPECT_FALSE(cvtest::matchesGlob("abc", "a?"));
}

}  // namespace
}  // namespace perf
