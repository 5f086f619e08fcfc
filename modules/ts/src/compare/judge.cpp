#include "compare/judge.hpp"

#include <algorithm>
#include <cmath>

#include "results/statistics.hpp"

namespace perf {
namespace {

// Chosen from runs on a shared virtual machine. Differences are of logarithms.
constexpr double kNoiseOfOneRound = 0.07;  // its samples cannot show how processes differ
constexpr double kThreadedNoiseOfOneRound = 0.1;
constexpr double kSpreads = 3;
constexpr double kSharedCore = 0.035;     // of the wide probe, against the serial one
constexpr double kFarHandoff = 2.5;       // times the quickest
constexpr double kMostFromThreads = 0.7;  // their places can halve the speed
constexpr double kMostFromClock = 0.4;    // beyond this, the probes are not the same code
constexpr double kShareInTime = 0.4;      // of the threshold, for work that ignores the clock
constexpr double kShortest = 1e-12;

using Rounds = std::vector<const Round*>;

template <class Value>
std::vector<double> sortedValues(const Rounds& rounds, const Value& valueOf) {
    std::vector<double> values;
    values.reserve(rounds.size());
    for (const Round* round : rounds) values.push_back(valueOf(*round));
    std::sort(values.begin(), values.end());
    return values;
}

Statistics over(const Rounds& rounds, double (*valueOf)(const Round&)) {
    return Statistics(sortedValues(rounds, valueOf));
}

template <class Condition>
Rounds those(const Rounds& rounds, const Condition& holds) {
    Rounds kept;
    std::copy_if(rounds.begin(), rounds.end(), std::back_inserter(kept),
                 [&](const Round* round) { return holds(*round); });
    return kept;
}

double logTimeOf(const Round& round) {
    return std::log(Statistics(round.seconds).median + kShortest);
}
double logClockOf(const Round& round) { return std::log(round.pace.serialSeconds); }
double crowdingOf(const Round& round) {
    return std::log(
        std::max(round.pace.wideSeconds / round.pace.serialSeconds, round.team.crowding));
}
double handoffOf(const Round& round) { return round.team.handoffSeconds; }
bool isThreaded(const Round& round) { return handoffOf(round) > 0; }

// The rounds of both runs that found the machine in the same state, if any did.
struct Pairing {
    Pairing(const Change& change, bool isSameCpu) {
        for (const Round& round : change.before->rounds) before.push_back(&round);
        for (const Round& round : change.after->rounds) after.push_back(&round);
        const auto lacksPace = [](const Round& round) {
            return round.pace.serialSeconds <= 0 || round.pace.wideSeconds <= 0;
        };
        hasClock = isSameCpu && those(both(), lacksPace).empty() &&
                   std::abs(over(after, logClockOf).median - over(before, logClockOf).median) <
                       kMostFromClock;
        if (!hasClock) return;
        keepOneDistance();
        const double least = over(both(), crowdingOf).min;
        const auto isAlone = [&](const Round& round) {
            return crowdingOf(round) <= least + kSharedCore;
        };
        isBeforeCrowded = !narrow(before, those(before, isAlone));
        isAfterCrowded = !narrow(after, those(after, isAlone));
    }

    Rounds before, after;
    bool hasClock;
    bool isOtherDistance = false, isBeforeCrowded = false, isAfterCrowded = false;

private:
    static bool narrow(Rounds& rounds, const Rounds& part) {
        if (!part.empty()) rounds = part;
        return !part.empty();
    }

    Rounds both() const {
        Rounds all = before;
        all.insert(all.end(), after.begin(), after.end());
        return all;
    }

    // Either can be the faster: threads that are far apart have more cache between them.
    void keepOneDistance() {
        const double limit = kFarHandoff * over(those(both(), isThreaded), handoffOf).min;
        const auto at = [&](const Rounds& rounds, bool isFar) {
            return those(rounds, [&](const Round& round) {
                return !isThreaded(round) || (handoffOf(round) > limit) == isFar;
            });
        };
        const auto pairsAt = [&](bool isFar) {
            return at(before, isFar).size() * at(after, isFar).size();
        };
        const bool isFar = pairsAt(true) > pairsAt(false);
        isOtherDistance = pairsAt(isFar) == 0;
        if (isOtherDistance) return;
        before = at(before, isFar);
        after = at(after, isFar);
    }
};

struct Estimate {
    Estimate(const Rounds& rounds, bool hasClock)
        : Estimate(rounds, sortedValues(rounds, [&](const Round& round) {
                       return logTimeOf(round) - (hasClock ? logClockOf(round) : 0);
                   })) {}

    Estimate(const Rounds& rounds, const std::vector<double>& logCycles)
        : logTime(over(rounds, logTimeOf).median), cycles(logCycles) {
        // Disturbances mostly add time, so the faster half shows how far to trust the median.
        const double spread =
            cycles.count > 1
                ? cycles.median - logCycles[cycles.count / 8]
                : logTime - std::log(Statistics(rounds.front()->seconds).q1 + kShortest);
        const double unseen =
            those(rounds, isThreaded).empty() ? kNoiseOfOneRound : kThreadedNoiseOfOneRound;
        noise = std::hypot(kSpreads * spread, unseen / std::sqrt(2)) /
                std::sqrt(static_cast<double>(cycles.count));
    }

    double logTime, noise = 0;
    Statistics cycles;  // their logarithms, over the rounds
};

// The change in cycles that the scatter of the rounds could explain.
double noiseBetween(const Estimate& before, const Estimate& after) {
    const double noise = std::hypot(before.noise, after.noise);
    const double gap =
        std::max(after.cycles.min - before.cycles.max, before.cycles.min - after.cycles.max);
    const bool isApart = gap > kThreadedNoiseOfOneRound &&
                         std::min(before.cycles.count, after.cycles.count) >= kEnoughRounds;
    return isApart ? std::min(noise, std::abs(after.cycles.median - before.cycles.median) - gap)
                   : noise;
}

}  // namespace

void judge(Change& change, bool isSameCpu, double threshold) {
    const Pairing pairing(change, isSameCpu);
    const Estimate before(pairing.before, pairing.hasClock), after(pairing.after, pairing.hasClock);
    const double least = std::log(threshold), time = after.logTime - before.logTime;
    const double cycles = after.cycles.median - before.cycles.median, sign = cycles < 0 ? -1 : 1;
    const bool isCrowded = cycles < 0 ? pairing.isBeforeCrowded : pairing.isAfterCrowded;
    const double noise = std::max(noiseBetween(before, after),
                                  isCrowded || pairing.isOtherDistance ? kMostFromThreads : 0);
    change.beforeSeconds = std::exp(before.logTime);
    change.afterSeconds = std::exp(after.logTime);
    change.cycleRatio = std::exp(cycles);
    change.margin = std::exp(noise);

    if (sign * cycles <= least && std::abs(time) <= least) return;
    if (sign * cycles <= least || sign * time <= kShareInTime * least) {
        change.doubt = "the processor's clock differed";
    } else if (sign * cycles <= noise) {
        change.doubt = isCrowded                 ? "another thread shared the core"
                       : pairing.isOtherDistance ? "the threads were placed differently"
                                                 : "within the noise";
    }
    change.verdict = !change.doubt.empty() ? Verdict::kUnsure
                     : cycles < 0          ? Verdict::kFaster
                                           : Verdict::kSlower;
}

}  // namespace perf
