#include "options.hpp"

namespace perf {
namespace {

Options parse(std::vector<const char*> arguments) {
    arguments.insert(arguments.begin(), "program");
    return parseOptions({"module", {"ours", "theirs"}}, static_cast<int>(arguments.size()),
                        arguments.data());
}

TEST(Options, DefaultToOpenCvs) {
    const Options parsed = parse({});
    EXPECT_EQ(parsed.impls, std::vector<std::string>{"ours"});
    EXPECT_EQ(parsed.seed, 809564U);
    EXPECT_FALSE(parsed.minSamples || parsed.forceSamples || parsed.writesSanity);
}

TEST(Options, TakeTheLastValueOfAFlag) {
    const Options parsed =
        parse({"--perf_impl=ours", "--perf_impl=theirs,plain", "--perf_write_sanity",
               "--perf_min_samples=5", "--perf_strategy=simple", "--perf_max_outliers=250"});
    EXPECT_EQ(parsed.impls, (std::vector<std::string>{"theirs", "ours"}));
    EXPECT_TRUE(parsed.writesSanity);
    EXPECT_EQ(parsed.minSamples, 5);
    EXPECT_EQ(parsed.strategy, PERF_STRATEGY_SIMPLE);
    EXPECT_EQ(parsed.maxOutlierPercent, 100);
}

TEST(Options, ErrorsNameTheArgument) {
    for (const std::string argument :
         {"--perf_min_sample", "--perf_min_samples=many", "--perf_force_samples=-1",
          "--perf_strategy=fast", "--perf_impl=ours,other", "--perf_write_sanity=maybe",
          "--perf_rounds=0", "--perf_force_samples=1e3", "stray"}) {
        try {
            parse({argument.c_str()});
            ADD_FAILURE() << argument << " was accepted";
        } catch (const std::invalid_argument& error) {
            EXPECT_NE(std::string(error.what()).find(argument), std::string::npos) << error.what();
        }
    }
}

TEST(Options, RefuseFlagsThatContradictEachOther) {
    EXPECT_THROW(parse({"--perf_impl=ours,theirs", "--perf_strategy=base"}), std::invalid_argument);
    EXPECT_THROW(parse({"--perf_write_sanity", "--perf_seed=1"}), std::invalid_argument);
}

}  // namespace
}  // namespace perf
