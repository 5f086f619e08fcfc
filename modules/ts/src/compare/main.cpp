// opencv_perf_compare.
#include <algorithm>
#include <filesystem>
#include <iostream>

#include "common/files.hpp"
#include "common/flags.hpp"
#include "common/text.hpp"
#include "compare/html.hpp"
#include "compare/in_turns.hpp"
#include "results/json.hpp"
#include "results/tables.hpp"

namespace perf {
namespace {

enum ExitStatus { kNoRegression = 0, kRegression = 1, kError = 2 };

constexpr const char* kUsage =
    "usage: opencv_perf_compare BEFORE.json AFTER.json [flags]\n"
    "       opencv_perf_compare --run BEFORE AFTER [flags] [-- flags for both programs]\n"
    "Compares two files that --json wrote, or two perf programs. The exit status is 1 if a case "
    "is\n"
    "slower or has failed, and 2 if they cannot be compared.\n";

void print(const Comparison& comparison) {
    std::vector<Cells> lines{{"case", "before", "after", "time", "cycles", "noise", "verdict"}};
    for (const Change& change : comparison.changes) {
        if (change.verdict == Verdict::kSkipped) continue;
        Cells& cells = lines.emplace_back(Cells{change.name, "", "", "", "", ""});
        if (change.isTimed()) {
            cells = {change.name,
                     cvtest::durationText(change.beforeSeconds),
                     cvtest::durationText(change.afterSeconds),
                     changeText(change.timeRatio()),
                     changeText(change.cycleRatio),
                     changeText(change.margin).substr(1)};
        }
        cells.emplace_back(nameOf(change.verdict));
    }
    std::cout << aligned(lines) << '\n';
    for (const std::string& warning : comparison.warnings)
        std::cout << "warning: " << warning << '\n';
    std::cout << comparison.summary() << '\n';
}

ExitStatus compare(int argc, char** argv) {
    double percent = 5;
    std::string report;
    bool wantsHelp = false, runsPrograms = false;
    int mostRounds = 40;
    const std::vector<cvtest::Flag> flags{
        {"--run", "", "Run two programs in turns, and go on with the cases that are unclear.",
         cvtest::into(runsPrograms)},
        {"--max-rounds", "N", "The most turns for one case (40).",
         cvtest::numberInto<int>(mostRounds, 1)},
        {"--html", "FILE", "Write a report with plots.", cvtest::into(report)},
        {"--threshold", "PERCENT", "The least change that counts (5).",
         cvtest::numberInto<double>(percent, 0, 1e6)},
        {"-h,--help", "", "Print this, and exit.", cvtest::into(wantsHelp)}};
    char** const ownEnd = std::find(argv, argv + argc, std::string("--"));
    const std::vector<std::string> files =
        cvtest::parseFlags(flags, static_cast<int>(ownEnd - argv), argv);
    const std::vector<std::string> passedOn(std::min(ownEnd + 1, argv + argc), argv + argc);
    if (wantsHelp) {
        std::cout << kUsage << '\n' << cvtest::helpFor(flags);
        return kNoRegression;
    }
    for (const std::string& file : files) {
        if (file.rfind('-', 0) == 0)
            throw std::invalid_argument(file + " is not a flag; --help lists them");
        std::error_code absent;
        if (std::filesystem::equivalent(file, report, absent))
            throw std::invalid_argument("--html would overwrite " + file);
    }
    if (files.size() != 2)
        throw std::invalid_argument(std::string("two files are needed\n") + kUsage);

    if (!runsPrograms && !passedOn.empty())
        throw std::invalid_argument(passedOn.front() + " needs --run");
    if (!report.empty()) cvtest::checkWritable(report);

    const double threshold = 1 + percent / 100;
    const std::array<Results, 2> runs =
        runsPrograms ? runInTurns({files[0], files[1]}, passedOn, threshold, mostRounds)
                     : std::array{readResults(files[0]), readResults(files[1])};
    const Comparison comparison(runs[0], runs[1], threshold);
    print(comparison);
    if (!report.empty()) cvtest::replaceFile(report, htmlOf(comparison, files[0], files[1]));
    return comparison.hasRegression() ? kRegression : kNoRegression;
}

}  // namespace
}  // namespace perf

int main(int argc, char** argv) {
    try {
        return perf::compare(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
        return perf::kError;
    }
}
