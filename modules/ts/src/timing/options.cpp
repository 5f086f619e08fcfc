#include "timing/options.hpp"

#include <algorithm>
#include <opencv2/ts/program.hpp>
#include <sstream>
#include <stdexcept>

#include "common/text.hpp"
#include "program/settings.hpp"

namespace perf {
namespace {

using cvtest::Flag;
using cvtest::into;
using cvtest::numberInto;

constexpr int kRoundsForComparing = 5;

bool contains(const std::vector<std::string>& names, const std::string& name) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

std::string criterionNames() {
    std::vector<std::string> names;
    for (const auto& [name, kind] : criteria()) names.push_back(name);
    return cvtest::joined(names, ", ");
}

std::string describeParameter(const std::string& criterion, const CriterionParams::Value& value) {
    std::ostringstream text;
    text << "For " << criterion << " (";
    if (value.type == CriterionParams::kInteger) text << value.integer;
    if (value.type == CriterionParams::kReal) text << value.real;
    text << value.text << ").";
    return text.str();
}

}  // namespace

OptionsReader::OptionsReader(std::vector<std::string> impls) : knownImpls_(std::move(impls)) {
    read_.impls = {knownImpls_.front()};
}

std::vector<Flag> OptionsReader::flags() {
    const auto setStrategy = [this](const std::string& name) {
        if (name == "default") return;
        if (name != "base" && name != "simple")
            throw std::invalid_argument("is not base, simple or default");
        read_.strategy = name == "base" ? Strategy::kBase : Strategy::kSimple;
    };
    const auto setCache = [this](const std::string& state) {
        if (state != "hot" && state != "cold") throw std::invalid_argument("is not hot or cold");
        read_.isCold = state == "cold";
    };
    constexpr double kLongest = 1e6;
    const auto seconds = [&](auto& target) { return numberInto<double>(target, 0, kLongest); };
    std::vector<Flag> all{
        {"--perf_impl", "NAMES",
         "The implementation to time, or several with commas to compare them.",
         [this](const std::string& list) { selectImpls(list); }},
        {"--perf_list_impls", "", "Print the implementations, and exit.", into(read_.listsImpls)},
        {"--perf_run_cpu", "", "The same as --perf_impl=plain.", into(runsPlain_)},
        {"--perf_rounds", "N",
         "Passes over all the tests, each in a new process (1, or 5 for --json if no flag sets the "
         "samples). In a comparison, turns for each implementation (3).",
         numberInto<int>(read_.rounds, 1)},
        {"--perf_round_time", "SECONDS", "Of one such turn (0.15).", seconds(read_.roundSeconds)},

        {"--perf_min_samples,--min-samples", "N", "The fewest samples of a test (10).",
         numberInto<int>(read_.minSamples, 0)},
        {"--perf_force_samples", "N",
         "The most samples of a test, or 0 for no limit (100, or none with a criterion).",
         numberInto<int>(read_.forceSamples, 0)},
        {"--profile", "", "Make each call once, as --perf_force_samples=1 does.", into(profiles_)},
        {"--perf_strategy", "NAME", "base, simple, or default to let each test choose.",
         setStrategy},
        {"--perf_time_limit", "SECONDS", "Of samples, for the base strategy (3).",
         seconds(read_.timeLimit)},
        {"--perf_max_outliers", "PERCENT", "Of the samples, that may be outliers (8).",
         numberInto<double>(read_.maxOutlierPercent)},
        {"--perf_max_deviation", "X", "The spread at which the base strategy fails a test (1).",
         numberInto<double>(read_.maxDeviation, 0)},
        {"--timeout", "SECONDS", "Of sampling, for each test (15 if its samples have no limit).",
         seconds(read_.timeout)},
        {"--stopping-criterion", "NAME", "Instead of a strategy, one of " + criterionNames() + ".",
         [this](const std::string& name) { selectCriterion(name); }, true}};
    for (const Flag& flag : criterionFlags()) all.push_back(flag);
    all.insert(
        all.end(),
        {{"--perf_warmup_runs,--cold-warmup-runs", "N", "Untimed calls before the samples (1).",
          numberInto<int>(read_.warmUpRuns, 0)},
         {"--perf_warmup_time", "SECONDS",
          "Their least duration (0.01, or 0 if their number is given).",
          seconds(read_.warmUpSeconds)},
         {"--perf_batch_time", "SECONDS",
          "Shorter calls are timed several at once, for this long (2e-05).",
          numberInto<double>(read_.batchSeconds, 0, 10)},
         {"--no-batch", "", "The same as --perf_batch_time=0.", into(batchesNothing_)},
         {"--skip-time", "SECONDS", "Skip a test whose call is shorter than this, once warm.",
          seconds(read_.skipSeconds)},
         {"--perf_cache", "STATE", "hot, or cold to empty the caches before each sample (hot).",
          setCache},
         {"--perf_idle", "SECONDS", "Sleep this long before each sample, as a video loop does (0).",
          seconds(read_.idleSeconds)},
         {"--perf_device_time", "",
          "After an OpenCL test's samples, take some on the device's clock (true).",
          into(read_.timesDevice)},
         {"--perf_threads", "N", "For cv::setNumThreads before each test (-1).",
          numberInto<int>(read_.threads, -1)},
         {"--perf_seed", "N", "Of the random data. Sanity records hold for the default (809564).",
          numberInto<int64_t>(cvtest::param_seed, 0)},

         {"--perf_write_sanity", "", "Store the sanity records that are missing.",
          into(read_.writesSanity)},
         {"--perf_rewrite_sanity", "",
          "Store those of every test that runs, in place of the old ones.",
          into(read_.rewritesSanity)},
         {"--perf_verify_sanity", "", "Fail a test whose record is missing. This is always on.",
          into(verifiesSanity_)},

         {"--json", "FILE",
          "Write the results with all their samples. Any FILE can be stdout or stderr.",
          into(read_.json)},
         {"--csv", "FILE", "Write a table of the results.", into(read_.csv)},
         {"--md,--markdown", "FILE", "The same, in Markdown.", into(read_.markdown)},
         {"--benchmark_out", "FILE", "Write the results as Google Benchmark's JSON.",
          into(read_.googleBenchmark)},
         {"--perf_write_validation_results", "FILE",
          "Write the medians, under OPENCV_PERF_VALIDATION_DIR.", into(read_.validationToWrite)},
         {"--perf_read_validation_results", "FILE",
          "Read them. A test that is 3% away takes all its samples.",
          into(read_.validationToRead)}});
    return all;
}

void OptionsReader::selectImpls(const std::string& list) {
    read_.impls.clear();
    for (std::string name : cvtest::split(list, ',')) {
        if (name == "plain" && !contains(knownImpls_, name)) name = knownImpls_.front();
        if (!contains(knownImpls_, name))
            throw std::invalid_argument("is not made of " + cvtest::joined(knownImpls_, ", "));
        if (!contains(read_.impls, name)) read_.impls.push_back(name);
    }
    if (read_.impls.empty()) throw std::invalid_argument("names no implementation");
}

void OptionsReader::selectCriterion(const std::string& name) {
    if (criteria().count(name) == 0)
        throw std::invalid_argument("is not one of " + criterionNames());
    criterionName_ = name;
    read_.criterion = criteria().at(name);
}

// These come after the choice of a criterion. As in nvbench, that is stdrel if there is none.
std::vector<Flag> OptionsReader::criterionFlags() {
    std::map<std::string, std::vector<std::string>> uses;
    for (const auto& [criterion, kind] : criteria()) {
        for (const auto& [name, value] : kind.params.values())
            uses[name].push_back(describeParameter(criterion, value));
    }
    std::vector<Flag> all;
    for (const auto& [parameter, descriptions] : uses) {
        const auto set = [this, name = parameter](const std::string& text) {
            if (!read_.criterion) selectCriterion(criterionName_);
            CriterionParams& params = read_.criterion->params;
            if (params.values().count(name) == 0)
                throw std::invalid_argument("is for another --stopping-criterion than " +
                                            criterionName_);
            const CriterionParams::Type type = params.values().at(name).type;
            if (type == CriterionParams::kInteger) params.setInteger(name, cvtest::integerOf(text));
            if (type == CriterionParams::kReal) params.setReal(name, cvtest::realOf(text));
            if (type == CriterionParams::kText) params.setText(name, text);
        };
        all.push_back({"--" + parameter, "VALUE", cvtest::joined(descriptions, " "), set});
    }
    return all;
}

Options OptionsReader::finish() {
    if (runsPlain_) selectImpls("plain");
    if (profiles_) read_.forceSamples = 1;
    if (batchesNothing_) read_.batchSeconds = 0;
    read_.maxOutlierPercent = std::clamp(read_.maxOutlierPercent, 0.0, 100.0);
    if (read_.criterion) read_.criterion->create(read_.criterion->params);  // for its checks
    if (read_.criterion && read_.strategy)
        throw std::invalid_argument("--perf_strategy and a stopping criterion exclude each other");
    if (read_.compares() && read_.strategy == Strategy::kBase)
        throw std::invalid_argument(
            "--perf_strategy=base needs a single --perf_impl; a comparison runs by "
            "--perf_round_time");
    if ((read_.writesSanity || read_.rewritesSanity) &&
        cvtest::param_seed != cvtest::Settings::kDefaultSeed)
        throw std::invalid_argument(
            "--perf_seed would store sanity records that no default run can meet");
    // A process keeps its memory's placement, and the speed that goes with it, for all its life.
    const bool setsSamples = read_.criterion || read_.minSamples || read_.forceSamples;
    if (!read_.json.empty() && !read_.rounds && !read_.compares() && !setsSamples)
        read_.rounds = kRoundsForComparing;
    return read_;
}

Options& options() {
    static Options instance;
    return instance;
}

}  // namespace perf
