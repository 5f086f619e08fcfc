// Statistics, and each format.
#include <cmath>
#include <nlohmann/json.hpp>

#include "common/files.hpp"
#include "helpers.hpp"
#include "results/json.hpp"
#include "results/tables.hpp"

namespace perf {
namespace {

// As version 1 of the format has it. Later versions must go on reading this file.
std::string storedText() { return cvtest::readFile(XCORE_TS_TEST_DIR "/results_v1.json"); }

Results stored() { return resultsFromJson(storedText()); }

std::string replaced(std::string text, const std::string& old, const std::string& fresh) {
    for (size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += fresh.size())
        text.replace(at, old.size(), fresh);
    return text;
}

TEST(Statistics, OfKnownSamples) {
    const Statistics all({8, 1, 2, 4});
    EXPECT_EQ(std::tie(all.min, all.q1, all.median, all.q3, all.max, all.mean),
              std::tuple(1, 1.75, 3, 5, 8, 3.75));
    EXPECT_DOUBLE_EQ(all.stddev, std::sqrt(28.75 / 3));
    EXPECT_DOUBLE_EQ(all.gmean, std::sqrt(8.0));
    EXPECT_DOUBLE_EQ(all.gstddev, std::log(2.0) * std::sqrt(5.0 / 3));
    EXPECT_EQ(Statistics({0, 0}).gmean, 0);
    EXPECT_EQ(Statistics({}).noise(), 0);
}

TEST(Statistics, StudentsQuantiles) {
    EXPECT_NEAR(studentQuantile(0.05, 1), 12.706, 1e-3);
    EXPECT_NEAR(studentQuantile(0.05, 2), 4.303, 1e-3);
    EXPECT_NEAR(studentQuantile(0.01, 30), 2.750, 1e-3);
}

TEST(Statistics, ARatiosIntervalComesFromItsPairsOfRounds) {
    const Results run = stored();
    Measurement ours = run.measurements[0];
    const Ratio ratio = *ratioInTurns(run.measurements[1], ours);
    EXPECT_DOUBLE_EQ(ratio.value, 2);
    // The logarithms of the three ratios deviate by log(1.25).
    EXPECT_NEAR(ratio.high, 2 * std::pow(1.25, 4.303 / std::sqrt(3)), 1e-3);
    EXPECT_NEAR(ratio.low * ratio.high, 4, 1e-9);
    ours.rounds.resize(1);
    EXPECT_EQ(intervalText(*ratioInTurns(run.measurements[1], ours)), "");
}

TEST(Results, PassesPoolTheirRoundsButKeepAFailure) {
    Results run = stored();
    Measurement again = run.measurements[0];
    EXPECT_EQ(run.add(again).rounds.size(), 6U);
    again.status = Status::kFailed;
    again.rounds.clear();
    run.add(again);
    EXPECT_EQ(run.add(stored().measurements[0]).status, Status::kFailed);
    EXPECT_EQ(run.measurements.size(), 4U);
}

TEST(Formats, JsonIsReadAndWrittenWhole) {
    EXPECT_EQ(nlohmann::json::parse(jsonOf(stored())), nlohmann::json::parse(storedText()));
    EXPECT_EQ(jsonOf(resultsFromJson("\xEF\xBB\xBF" + replaced(storedText(), "\n", "\r\n"))),
              jsonOf(stored()));
    Results run = stored();
    run.measurements[0].parameter = "\xFF";
    EXPECT_EQ(resultsFromJson(jsonOf(run)).measurements[0].parameter, "\xEF\xBF\xBD");
}

TEST(Formats, DamagedJsonIsExplained) {
    const std::string text = storedText();
    const std::pair<std::string, const char*> cases[] = {
        {text.substr(0, 300), "not JSON in UTF-8"},
        {"", "not JSON in UTF-8"},
        {"[1]", "not what a perf program's --json writes"},
        {googleBenchmarkJsonOf(stored()), "not what a perf program's --json writes"},
        {replaced(text, "\"version\": 1", "\"version\": 2"), "format version 2"},
        {replaced(text, "\"message\"", "\"massage\""), "in measurement 3, key 'message' not found"},
        {replaced(text, "[0.25, 0.75]", "[-0.25, 0.75]"), "negative"},
        {replaced(text, "[0.25, 0.75]", "[\"0.5\"]"), "must be number"},
        {replaced(text, "[0.25, 0.75]", "[]"), "no samples"}};
    for (const auto& given : cases)
        EXPECT_TRUE(has(errorOf([&] { resultsFromJson(given.first); }), given.second));
}

TEST(Formats, GoogleBenchmark) {
    const auto json = nlohmann::json::parse(googleBenchmarkJsonOf(stored()));
    EXPECT_EQ(json["context"]["CPU"], "some model");
    ASSERT_EQ(json["benchmarks"].size(), 3U);
    const auto& first = json["benchmarks"][0];
    EXPECT_EQ(first["name"], "Suite.Test =1+\"a\"|<b> [ours]");
    EXPECT_EQ(first["real_time"], 0.5e9);
    EXPECT_EQ(first["time_unit"], "ns");
    EXPECT_EQ(first["iterations"], 12);
    EXPECT_EQ(first["bytes_per_second"], 2e9);
    EXPECT_EQ(json["benchmarks"][2]["error_message"], "it differs");
}

TEST(Formats, Csv) {
    const std::string csv = csvOf(stored());
    EXPECT_EQ(csv.rfind("suite,test,parameter,implementation,status,samples,converged,min_s,", 0),
              0U);
    EXPECT_TRUE(has(
        csv,
        R"("Suite","Test/0","'=1+""a""|<b>","ours",passed,6,false,0.25,0.5,0.5,0.5,0.75,0.5,0.158113883,0.25,8e+09,2e+09,,,,)"
        "\n"));
    EXPECT_TRUE(has(csv, R"("Other","Plain","","ours",failed,0,,,,,,,,,,,,,,,)"
                         "\n"));
    EXPECT_TRUE(has(csv, ",2,1.14"));
}

TEST(Formats, Markdown) {
    EXPECT_EQ(markdownOf(stored()), R"(# example

- CPU: some model

| Case | Implementation | Samples | Median | Noise | Device | GFLOP/s | GB/s | Ratio | 95% interval | Converged |
|---|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|
| Suite.Test =1+"a"\|\<b\> | ours | 6 | 500 ms | 31.6% | 250 ms | 8.00 | 2.00 |  |  | no |
| Suite.Test =1+"a"\|\<b\> | theirs | 3 | 1.00 s | 22.2% |  |  |  | 2.00x | 1.15-3.48 |  |
| Other.Plain | ours |  | failed |  |  |  |  |  |  |  |
| Third.Plain | ours |  | skipped |  |  |  |  |  |  |  |
)");
}

TEST(Formats, SideBySide) {
    EXPECT_EQ(sideBySide(stored()), R"(
CPU:     some model
Times are medians. A ratio above 1 means that ours is faster.

case            ours  theirs  ratio        95%
Suite
  =1+"a"|<b>  500 ms  1.00 s  2.00x  1.15-3.48
Other
  Plain       FAILED
)");
}

}  // namespace
}  // namespace perf
