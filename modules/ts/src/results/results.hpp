// What a run has measured. It knows nothing of GoogleTest or OpenCV.
#pragma once

#include <string>
#include <utility>
#include <vector>

namespace perf {

// The times of fixed jobs that show the machine's state; 0 if not measured.
struct Pace {
    double serialSeconds = 0;  // a chain of dependent steps, which follows the processor's clock
    double wideSeconds = 0;    // independent steps, which also feel another thread on the core
};

// The same for two threads, after the samples of a threaded call.
struct TeamPace {
    double handoffSeconds = 0;  // of a cache line, which shows their distance
    double crowding = 0;        // the wide job's time over the serial one's, on the worse core
};

// One pass through a test's body. Times are seconds for one call.
struct Round {
    std::vector<double> seconds, deviceSeconds;
    double cpuSeconds = 0;  // the mean, of all the process's threads
    int callsInSample = 1;
    bool isConverged = false;
    Pace pace;  // between the samples
    TeamPace team;
};

// Of one call; 0 if not declared.
struct Work {
    double bytes = 0, flops = 0, items = 0;
};

struct Conditions {
    bool isCold = false;
    double idleSeconds = 0;
    int threads = 0;
};

enum class Status { kPassed, kSkipped, kFailed };
const char* nameOf(Status status);

// One test, by one implementation. Only one that passed has rounds.
struct Measurement {
    std::string suite, test, parameter, impl;
    Status status = Status::kPassed;
    std::string message;
    Work work;
    Conditions conditions;
    std::vector<Round> rounds;

    // "Suite.Test parameter", which unlike the test's index survives new parameters.
    std::string name(bool withImpl = false) const;

    // Of all rounds.
    std::vector<double> seconds() const;
    std::vector<double> deviceSeconds() const;
    bool isConverged() const;
};

struct Results {
    std::string module, date;
    std::vector<std::string> arguments;
    std::vector<std::string> impls;  // ratios are to the first
    std::vector<std::pair<std::string, std::string>> machine;
    std::vector<Measurement> measurements;

    // It replaces an earlier description of that subject.
    void describe(const std::string& subject, const std::string& description);

    // Its rounds join those of an earlier pass over the same test. A failure in any pass stays.
    const Measurement& add(Measurement measurement);

    // The same test by that implementation, or null.
    const Measurement* find(const Measurement& like, const std::string& impl) const;
};

// Those of the running program.
Results& results();

}  // namespace perf
