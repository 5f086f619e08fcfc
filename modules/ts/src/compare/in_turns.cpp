#include "compare/in_turns.hpp"

#include <cmath>
#include <iostream>
#include <stdexcept>

#include "compare/verdicts.hpp"
#include "results/passes.hpp"

namespace perf {
namespace {

constexpr int kFewestRounds = 5, kFewestRoundsForAChange = 10;

bool isUnclear(const Change& change, double threshold, int rounds) {
    if (!change.isTimed()) return false;
    if (rounds < (change.verdict == Verdict::kSame ? kFewestRounds : kFewestRoundsForAChange))
        return true;
    const double fromThreshold =
        std::abs(std::abs(std::log(change.cycleRatio)) - std::log(threshold));
    return change.verdict == Verdict::kUnsure || fromThreshold < std::log(change.margin);
}

void addPass(Results& run, const Pass& pass) {
    std::optional<Results> latest = resultsOf(pass);
    if (!latest) throw std::runtime_error(pass.arguments.front() + " gave no results");
    if (!run.impls.empty()) {
        for (Measurement& measurement : latest->measurements) run.add(std::move(measurement));
        return;
    }
    run = std::move(*latest);
    run.arguments = pass.arguments;
}

}  // namespace

std::array<Results, 2> runInTurns(const std::array<std::string, 2>& programs,
                                  const std::vector<std::string>& flags, double threshold,
                                  int mostRounds) {
    std::array<Results, 2> runs;
    std::array<Pass, 2> passes;
    for (const int side : {0, 1}) {
        passes[side] = {flags, {}, true};
        passes[side].arguments.insert(passes[side].arguments.begin(), programs[side]);
    }
    for (int round = 1; round <= mostRounds; ++round) {
        for (const int side : {round % 2, 1 - round % 2}) addPass(runs[side], passes[side]);
        for (Pass& pass : passes) pass.tests.clear();
        for (const Change& change : Comparison(runs[0], runs[1], threshold).changes) {
            if (!isUnclear(change, threshold, round)) continue;
            passes[0].tests.push_back(change.before->suite + "." + change.before->test);
            passes[1].tests.push_back(change.after->suite + "." + change.after->test);
        }
        std::cerr << "Round " << round << " leaves " << passes[0].tests.size() << " unclear\n";
        if (passes[0].tests.empty()) break;
    }
    return runs;
}

}  // namespace perf
