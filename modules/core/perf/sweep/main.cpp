// Times every function beside its peers on random problems, and prints the worst ratios first.
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <map>

#include "blas.hpp"
#include "timing.hpp"

namespace opencv_test::sweep {
namespace {

constexpr const char* kFlags =
    "{help h  |     | print this}"
    "{seed    | 0   | the same seed draws the same problems; 0 takes a fresh one}"
    "{cases   | 300 | how many problems to time}"
    "{first   | 0   | the number of the first problem}"
    "{family  |     | only gemm, matmul, accumulate, minmax, topk, peaks or exp}"
    "{umat    |     | use UMat, on OpenCV's OpenCL device}"
    "{scaling |     | in place of peers, compare with ten calls on a tenth of the problem}"
    "{threads | -1  | as cv::setNumThreads}"
    "{worst   | 10  | how many to print, besides all that are below their limit}";

// A ratio near its limit is timed again, and the second time stands.
constexpr double kDoubtful = 1.15;
constexpr int kTurnsInDoubt = 5;

struct Row {
    int number;
    string name;
    double limit;
    Timing timing;
    double firstRatio;  // for the mean, which timing only the low ones again would raise

    bool isSlow() const { return timing.ratio < limit; }
};

void report(vector<Row> rows, int worst) {
    std::sort(rows.begin(), rows.end(),
              [](const Row& a, const Row& b) { return a.timing.ratio < b.timing.ratio; });
    std::printf("\n Ratio  Peer     xcore, us  Number  Problem\n");
    std::map<string, vector<Row>> functions;
    for (const Row& row : rows) {
        functions[row.name.substr(0, row.name.find(' '))].push_back(row);
        if (--worst < 0 && !row.isSlow()) continue;
        std::printf("%6.2f%c %-7s %10.2f %7d  %s [%s]\n", row.timing.ratio,
                    row.isSlow() ? '*' : ' ', row.timing.peer.c_str(), row.timing.seconds * 1e6,
                    row.number, row.name.c_str(), row.timing.path.c_str());
    }
    std::printf("\nFunction            Cases  Geometric mean  Worst  Below the limit (*)\n");
    for (const auto& [function, own] : functions) {
        double logs = 0;
        for (const Row& row : own) logs += std::log(row.firstRatio);
        std::printf("%-18s %6zu %15.2f %6.2f %6td\n", function.c_str(), own.size(),
                    std::exp(logs / static_cast<double>(own.size())), own[0].timing.ratio,
                    std::count_if(own.begin(), own.end(), std::mem_fn(&Row::isSlow)));
    }
}

// Its only peer is ten calls on a tenth of it.
Problem againstTenths(const Problem& whole, const Problem& tenth) {
    constexpr double kLimit = 0.3;  // a tenth may fit a cache, and be three times as quick
    const auto tenTimes = [call = tenth.contenders[0].call] {
        for (int i = 0; i < 10; ++i) call();
    };
    return {whole.name, whole.pace, kLimit, {whole.contenders[0], {"tenths", tenTimes}}};
}

void describeMachine(int seed, bool onDevice) {
    std::printf("Seed: %d\n", seed);
    selectDevices();
    if (onDevice) return requireOpenCl();
    try {
        std::printf("BLAS: %s\n", describeBlas().c_str());
    } catch (const SkipTestException& absence) {
        std::printf("BLAS: none, since %s\n", absence.what());
    }
}

int run(const CommandLineParser& flags) {
    const int given = flags.get<int>("seed"), cases = flags.get<int>("cases"),
              first = flags.get<int>("first");
    const int threads = flags.get<int>("threads"), worst = flags.get<int>("worst");
    const auto family = flags.get<string>("family");
    const bool onDevice = flags.has("umat");
    if (flags.has("help") || !flags.check()) {
        flags.printErrors();
        flags.printMessage();
        return flags.check() ? 0 : 2;
    }
    const int seed = given != 0 ? given : static_cast<int>(std::time(nullptr) % 1'000'000);
    setNumThreads(threads);
    describeMachine(seed, onDevice);

    const Selection selection{seed, onDevice, family};
    vector<Row> rows;
    int status = 0;
    for (int number = first; static_cast<int>(rows.size()) < cases; ++number) {
        if (rows.empty() && number > first + 1000)
            throw std::runtime_error("no peer has problems of the family '" + family + "'");
        Problem problem = drawProblem(selection, number);
        if (problem.contenders.size() < 2) continue;
        if (flags.has("scaling")) {
            problem = againstTenths(problem, drawProblem(selection, number, 10));
        } else if (const string peer = findDissenter(problem); !peer.empty()) {
            std::printf("xcore and %s differ on %d: %s\n", peer.c_str(), number,
                        problem.name.c_str());
            status = 1;
        }
        Timing timing = timeInTurns(problem, 1);
        const double firstRatio = timing.ratio;
        if (timing.ratio < kDoubtful * problem.limit) timing = timeInTurns(problem, kTurnsInDoubt);
        rows.push_back({number, problem.name, problem.limit, timing, firstRatio});
    }
    report(rows, worst);
    return status;
}

}  // namespace
}  // namespace opencv_test::sweep

int main(int argc, char** argv) {
    try {
        return opencv_test::sweep::run({argc, argv, opencv_test::sweep::kFlags});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
