// An accuracy program from start to end.
#include <opencv2/ts/ocl_test.hpp>

#include "program/settings.hpp"
#include "program/start.hpp"

namespace cvtest {

int ocl::test_loop_times = 1;

int runTests(const Program& program, int argc, char** argv) {
    const auto flags = [] {
        return std::vector<Flag>{
            {"--test_seed", "N", "Of the random data (809564).",
             numberInto<int64_t>(param_seed, 0)},
            {"--test_threads", "N", "For cv::setNumThreads before each test.",
             numberInto<int>(settings().threads, -1)},
            {"--test_loop_times", "N", "Set cvtest::ocl::test_loop_times (1).",
             numberInto<int>(ocl::test_loop_times, 1)},
            {"--test_write_regression", "", "Compute each stored result again, and store that.",
             into(settings().writesRegression)}};
    };
    const auto run = [&] {
        if (settings().writesRegression && param_seed != Settings::kDefaultSeed)
            throw std::invalid_argument(
                "--test_seed would store results that no default run can meet");
        if (!onlyListsTests() && !selectDevices()) return 1;
        if (program.prepare) program.prepare();
        return runSelectedTests();
    };
    return launch({program.folder, program.dataPath, flags, run}, argc, argv);
}

}  // namespace cvtest
