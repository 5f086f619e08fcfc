#include "compare/verdicts.hpp"

#include <algorithm>
#include <iomanip>
#include <map>
#include <sstream>
#include <stdexcept>

#include "common/text.hpp"
#include "compare/judge.hpp"

namespace perf {
namespace {

// Two runs of one implementation each are compared even if it is not the same one.
std::vector<std::pair<std::string, const Measurement*>> casesOf(const Results& run,
                                                                bool namesImpl) {
    std::vector<std::pair<std::string, const Measurement*>> cases;
    std::map<std::string, int> seen;
    for (const Measurement& measurement : run.measurements) {
        std::string name = measurement.name(namesImpl);
        if (const int count = ++seen[name]; count > 1) name += " #" + std::to_string(count);
        cases.emplace_back(name, &measurement);
    }
    return cases;
}

std::string described(const Results& run, const std::string& subject) {
    for (const auto& [known, description] : run.machine) {
        if (known == subject) return description;
    }
    return "unknown";
}

bool hasSamples(const Measurement* measurement) {
    return measurement && !measurement->rounds.empty();
}

Verdict untimedVerdict(const Change& change) {
    if (change.after && change.after->status == Status::kFailed) return Verdict::kFailed;
    if (hasSamples(change.after)) return Verdict::kAdded;
    return hasSamples(change.before) ? Verdict::kRemoved : Verdict::kSkipped;
}

std::vector<std::string> warningsFor(const Comparison& comparison) {
    std::vector<std::string> warnings;
    for (const char* subject : {"CPU", "OpenCL"}) {
        const std::string before = described(comparison.before, subject),
                          after = described(comparison.after, subject);
        if (before != after)
            warnings.push_back(cvtest::joined({subject, "was", before, "and is", after}, " "));
    }
    const auto addIfAny = [&](const char* warning, const auto& holds) {
        const auto count = std::count_if(
            comparison.changes.begin(), comparison.changes.end(), [&](const Change& change) {
                return change.isTimed() && holds(*change.before, *change.after);
            });
        if (count > 0) warnings.push_back(std::to_string(count) + " of the cases " + warning);
    };
    addIfAny("ran with other caches, pauses or threads",
             [](const Measurement& a, const Measurement& b) {
                 return a.conditions.isCold != b.conditions.isCold ||
                        a.conditions.idleSeconds != b.conditions.idleSeconds ||
                        a.conditions.threads != b.conditions.threads;
             });
    addIfAny("have fewer than 3 rounds, so their verdicts are weaker; use --perf_rounds=5",
             [](const Measurement& a, const Measurement& b) {
                 return std::min(a.rounds.size(), b.rounds.size()) < kEnoughRounds;
             });
    return warnings;
}

}  // namespace

const char* nameOf(Verdict verdict) {
    constexpr const char* kNames[] = {"failed", "slower",  "unsure", "faster",
                                      "same",   "removed", "added",  "skipped"};
    return kNames[static_cast<int>(verdict)];
}

Comparison::Comparison(const Results& before, const Results& after, double threshold)
    : before(before), after(after), threshold(threshold) {
    const bool namesImpl = before.impls.size() > 1 || after.impls.size() > 1;
    std::map<std::string, size_t> places;
    for (const auto& [name, measurement] : casesOf(after, namesImpl)) {
        places[name] = changes.size();
        changes.emplace_back().name = name;
        changes.back().after = measurement;
    }
    for (const auto& [name, measurement] : casesOf(before, namesImpl)) {
        const auto [place, isNew] = places.emplace(name, changes.size());
        if (isNew) changes.emplace_back().name = name;
        changes[place->second].before = measurement;
    }
    const bool isSameCpu = described(before, "CPU") == described(after, "CPU");
    for (Change& change : changes) {
        if (hasSamples(change.before) && hasSamples(change.after)) {
            judge(change, isSameCpu, threshold);
        } else {
            change.verdict = untimedVerdict(change);
        }
    }
    if (!hasRegression() && std::none_of(changes.begin(), changes.end(),
                                         [](const Change& change) { return change.isTimed(); }))
        throw std::runtime_error("no case was timed in both runs");
    warnings = warningsFor(*this);
}

bool Comparison::hasRegression() const {
    return std::any_of(changes.begin(), changes.end(),
                       [](const Change& change) { return change.verdict <= Verdict::kSlower; });
}

std::string Comparison::summary() const {
    std::map<Verdict, int> counts;
    for (const Change& change : changes) ++counts[change.verdict];
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [verdict, count] : counts)
        parts.push_back(std::to_string(count) + " " + nameOf(verdict));
    return cvtest::joined(parts, ", ");
}

std::string changeText(double ratio) {
    std::ostringstream text;
    text << std::showpos << std::fixed << std::setprecision(1) << 100 * (ratio - 1) << '%';
    return text.str();
}

}  // namespace perf
