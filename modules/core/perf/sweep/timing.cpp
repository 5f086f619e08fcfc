#include "timing.hpp"

#include <algorithm>
#include <cfloat>
#include <chrono>
#include <opencv2/xcore.hpp>
#include <thread>

namespace opencv_test::sweep {
namespace {

constexpr double kWarmUpSeconds = 2e-3, kTurnSeconds = 4e-3, kBatchSeconds = 2e-5;
constexpr std::chrono::milliseconds kFrameGap{5};
constexpr int kFramesInTurn = 7;
constexpr double kHopeless = 4;  // a peer that much slower than another takes no more turns

double now() { return static_cast<double>(getTickCount()) / getTickFrequency(); }

double medianOf(vector<double> values) {
    std::sort(values.begin(), values.end());
    return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

double timeTurn(const Contender& contender, Pace pace) {
    const auto timeCalls = [&](int calls) {
        const double start = now();
        for (int i = 0; i < calls; ++i) contender.call();
        if (pace == Pace::OnDevice) cv::ocl::finish();
        return (now() - start) / calls;
    };
    double least = timeCalls(1);
    if (least > 25 * kTurnSeconds) return least;
    vector<double> samples;
    if (pace == Pace::OnceAFrame) {
        for (int frame = 0; frame < kFramesInTurn; ++frame) {
            std::this_thread::sleep_for(kFrameGap);
            samples.push_back(timeCalls(1));
        }
        return medianOf(samples);
    }
    for (const double end = now() + kWarmUpSeconds; now() < end;)
        least = std::min(least, timeCalls(1));
    const int batch = pace == Pace::OnDevice ? 1 : cvCeil(kBatchSeconds / (least + 1e-9));
    for (const double end = now() + kTurnSeconds; now() < end || samples.size() < 3;)
        samples.push_back(timeCalls(batch));
    return medianOf(samples);
}

}  // namespace

string findDissenter(const Problem& problem) {
    const Mat own = problem.outcomeOf(problem.contenders[0]);
    // cv::addWeighted rounds bytes another way, and a subnormal result has few digits.
    const double floor = problem.tolerance == 0 ? 0
                         : own.depth() == CV_8U ? 1
                                                : (own.depth() == CV_32F ? FLT_MIN : DBL_MIN) / 256;
    const double tolerance = problem.tolerance * norm(own, NORM_INF) + floor;
    for (size_t i = 1; i < problem.contenders.size(); ++i) {
        const Mat theirs = problem.outcomeOf(problem.contenders[i]);
        if (!checkRange(own) || !checkRange(theirs) || norm(own, theirs, NORM_INF) > tolerance)
            return problem.contenders[i].name;
    }
    return {};
}

Timing timeInTurns(const Problem& problem, int turns) {
    const vector<Contender>& contenders = problem.contenders;
    vector<vector<double>> times(contenders.size());
    string path;
    size_t fastest = 1;
    for (int turn = 0; turn < turns; ++turn) {
        if (std::any_of(contenders.begin(), contenders.end(),
                        [](const Contender& contender) { return contender.hasOwnThreads; }))
            perf::waitForIdleThreads();
        for (size_t i = 0; i < contenders.size(); ++i) {
            if (i > 0 && turn > 0 && times[i][0] > kHopeless * times[fastest][0]) continue;
            if (i > 1) perf::waitForIdleThreads();
            times[i].push_back(timeTurn(contenders[i], problem.pace));
            if (i == 0) path = xcore::lastPath();
            if (i > 0 && medianOf(times[i]) < medianOf(times[fastest])) fastest = i;
        }
    }
    vector<double> ratios(times[fastest].size());
    for (size_t turn = 0; turn < ratios.size(); ++turn)
        ratios[turn] = times[fastest][turn] / times[0][turn];
    return {medianOf(times[0]), medianOf(ratios), contenders[fastest].name, path};
}

}  // namespace opencv_test::sweep
