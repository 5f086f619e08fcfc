#include "results/results.hpp"

#include <algorithm>

namespace perf {
namespace {

std::vector<double> pooled(const std::vector<Round>& rounds, std::vector<double> Round::*member) {
    std::vector<double> all;
    for (const Round& round : rounds)
        all.insert(all.end(), (round.*member).begin(), (round.*member).end());
    return all;
}

}  // namespace

const char* nameOf(Status status) {
    return status == Status::kPassed ? "passed" : status == Status::kSkipped ? "skipped" : "failed";
}

std::string Measurement::name(bool withImpl) const {
    if (withImpl) return name() + " [" + impl + "]";
    return suite + "." + test.substr(0, test.find('/')) + (parameter.empty() ? "" : " ") +
           parameter;
}

std::vector<double> Measurement::seconds() const { return pooled(rounds, &Round::seconds); }

std::vector<double> Measurement::deviceSeconds() const {
    return pooled(rounds, &Round::deviceSeconds);
}

bool Measurement::isConverged() const {
    return std::all_of(rounds.begin(), rounds.end(),
                       [](const Round& round) { return round.isConverged; });
}

void Results::describe(const std::string& subject, const std::string& description) {
    for (auto& [known, text] : machine) {
        if (known != subject) continue;
        text = description;
        return;
    }
    machine.emplace_back(subject, description);
}

const Measurement& Results::add(Measurement measurement) {
    const Measurement* found = find(measurement, measurement.impl);
    if (!found) return measurements.emplace_back(std::move(measurement));
    Measurement& earlier = measurements[found - measurements.data()];
    if (earlier.status == Status::kFailed || measurement.status == Status::kSkipped) return earlier;
    if (measurement.status == Status::kPassed) {
        measurement.rounds.insert(measurement.rounds.begin(), earlier.rounds.begin(),
                                  earlier.rounds.end());
    }
    return earlier = std::move(measurement);
}

const Measurement* Results::find(const Measurement& like, const std::string& impl) const {
    const auto found =
        std::find_if(measurements.begin(), measurements.end(), [&](const Measurement& other) {
            return other.test == like.test && other.suite == like.suite && other.impl == impl;
        });
    return found == measurements.end() ? nullptr : &*found;
}

Results& results() {
    static Results instance;
    return instance;
}

}  // namespace perf
