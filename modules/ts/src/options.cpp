#include "options.hpp"

#include <algorithm>
#include <opencv2/core/utility.hpp>
#include <sstream>
#include <stdexcept>
#include <type_traits>

namespace perf {
namespace {

struct Flag {
    const char* name;
    const char* help;
};

constexpr Flag kFlags[] = {
    {"perf_min_samples", "the fewest samples of a test (10)"},
    {"perf_force_samples", "the most samples of a test, or 0 for no limit (100)"},
    {"perf_time_limit", "seconds of samples, for the base strategy (3)"},
    {"perf_max_outliers", "percent of samples that may be outliers (8)"},
    {"perf_max_deviation", "the spread at which the base strategy fails a test (1)"},
    {"perf_strategy", "base, simple, or default to let each test choose"},
    {"perf_seed", "of the random data; sanity records hold for the default (809564)"},
    {"perf_threads", "for cv::setNumThreads before each test (-1)"},
    {"perf_write_sanity", "store the sanity records that are missing"},
    {"perf_verify_sanity", "fail a test whose record is missing; always on"},
    {"perf_impl", "the implementation to time, or several with commas to compare them"},
    {"perf_rounds", "turns that each compared implementation gets (3)"},
    {"perf_round_time", "seconds of one such turn (0.15)"},
    {"perf_list_impls", "print the implementations and exit"},
    {"perf_run_cpu", "the same as --perf_impl=plain"},
    {"perf_write_validation_results", "file for the medians, under OPENCV_PERF_VALIDATION_DIR"},
    {"perf_read_validation_results", "such a file; a test 3% away from it takes all its samples"},
};

// cv::CommandLineParser passes over what it does not know.
void rejectUnknown(const std::string& argument) {
    const std::string name = argument.substr(0, argument.find('='));
    const bool known = std::any_of(std::begin(kFlags), std::end(kFlags), [&](const Flag& flag) {
        return name == std::string("--") + flag.name;
    });
    if (!known)
        throw std::invalid_argument("unknown argument " + name + "; --help lists the flags");
}

class Reader {
public:
    Reader(int argc, const char* const* argv) : parser_(argc, argv, keys()) {}

    template <class Value>
    std::optional<Value> find(const std::string& name) const {
        if (!parser_.has(name)) return std::nullopt;
        const auto text = parser_.get<std::string>(name);
        if constexpr (std::is_arithmetic_v<Value>) {
            // The parser would read "1e3" as the whole number 1.
            std::istringstream stream(text);
            Value value{};
            if (!(stream >> value) || !stream.eof()) {
                reject(name,
                       std::is_integral_v<Value> ? "is not a whole number" : "is not a number");
            }
            return value;
        } else {
            return text;
        }
    }

    template <class Number>
    std::optional<Number> findAtLeast(const std::string& name, Number least) const {
        const std::optional<Number> value = find<Number>(name);
        if (value && *value < least)
            reject(name, cv::format("is below %g", static_cast<double>(least)));
        return value;
    }

    // The parser would take any other word for false.
    bool isOn(const std::string& name) const {
        const std::string value = find<std::string>(name).value_or("false");
        if (value == "true" || value == "1") return true;
        if (value != "false" && value != "0") reject(name, "is not true or false");
        return false;
    }

    [[noreturn]] void reject(const std::string& name, const std::string& problem) const {
        throw std::invalid_argument("--" + name + "=" + parser_.get<std::string>(name) + " " +
                                    problem);
    }

private:
    static std::string keys() {
        std::string text;
        for (const Flag& flag : kFlags) text += std::string("{") + flag.name + "||}";
        return text;
    }

    cv::CommandLineParser parser_;
};

PERF_STRATEGY readStrategy(const Reader& reader) {
    const std::string name = reader.find<std::string>("perf_strategy").value_or("default");
    if (name == "base") return PERF_STRATEGY_BASE;
    if (name == "simple") return PERF_STRATEGY_SIMPLE;
    if (name != "default") reader.reject("perf_strategy", "is not base, simple or default");
    return PERF_STRATEGY_DEFAULT;
}

std::vector<std::string> readImpls(const Reader& reader, const std::vector<std::string>& known) {
    const auto contains = [](const std::vector<std::string>& names, const std::string& name) {
        return std::find(names.begin(), names.end(), name) != names.end();
    };
    std::istringstream list(reader.isOn("perf_run_cpu")
                                ? "plain"
                                : reader.find<std::string>("perf_impl").value_or(known.front()));
    std::vector<std::string> chosen;
    for (std::string name; std::getline(list, name, ',');) {
        if (name == "plain" && !contains(known, name)) name = known.front();
        if (!contains(known, name)) {
            reader.reject("perf_impl", "names the unknown '" + name + "'; see --perf_list_impls");
        }
        if (!contains(chosen, name)) chosen.push_back(name);
    }
    return chosen;
}

}  // namespace

Options parseOptions(const Program& program, int argc, const char* const* argv) {
    std::for_each(argv + 1, argv + argc, rejectUnknown);
    const Reader reader(argc, argv);
    Options parsed;
    parsed.program = program;
    parsed.impls = readImpls(reader, program.impls);
    parsed.strategy = readStrategy(reader);
    parsed.minSamples = reader.findAtLeast("perf_min_samples", 0);
    parsed.forceSamples = reader.findAtLeast("perf_force_samples", 0);
    parsed.timeLimit = reader.findAtLeast("perf_time_limit", 0.0).value_or(parsed.timeLimit);
    parsed.maxOutlierPercent = std::clamp(
        reader.find<double>("perf_max_outliers").value_or(parsed.maxOutlierPercent), 0.0, 100.0);
    parsed.maxDeviation =
        reader.findAtLeast("perf_max_deviation", 0.0).value_or(parsed.maxDeviation);
    parsed.seed = reader.find<uint64_t>("perf_seed").value_or(parsed.seed);
    parsed.threads = reader.find<int>("perf_threads").value_or(parsed.threads);
    parsed.rounds = reader.findAtLeast("perf_rounds", 1).value_or(parsed.rounds);
    parsed.roundSeconds = reader.findAtLeast("perf_round_time", 0.0).value_or(parsed.roundSeconds);
    parsed.writesSanity = reader.isOn("perf_write_sanity");
    parsed.listsImpls = reader.isOn("perf_list_impls");
    parsed.validationToRead = reader.find<std::string>("perf_read_validation_results").value_or("");
    parsed.validationToWrite =
        reader.find<std::string>("perf_write_validation_results").value_or("");
    if (parsed.compares() && parsed.strategy == PERF_STRATEGY_BASE) {
        reader.reject("perf_strategy",
                      "needs a single --perf_impl; a comparison runs by --perf_round_time");
    }
    if (parsed.writesSanity && parsed.seed != Options::kDefaultSeed) {
        reader.reject("perf_seed", "would store sanity records that no default run can meet");
    }
    return parsed;
}

std::string optionsHelp() {
    std::string text = "Perf flags, given as --name=value, with their defaults in brackets:\n";
    for (const Flag& flag : kFlags) text += cv::format("  --%-30s %s\n", flag.name, flag.help);
    return text;
}

Options& options() {
    static Options instance;
    return instance;
}

}  // namespace perf
