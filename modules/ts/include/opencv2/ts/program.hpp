// A test program: its entry point, its settings and its data.
#ifndef OPENCV_TS_PROGRAM_HPP
#define OPENCV_TS_PROGRAM_HPP

#include <functional>
#include <opencv2/core.hpp>
#include <opencv2/ts/definition.hpp>
#include <string>

namespace cvtest {

extern uint64 param_seed;       // cv::theRNG() has it when a test starts
extern bool skipUnstableTests;  // --skip_unstable; each test decides what that means for it

class TS {
public:
    static TS* ptr();

    // The program's folder under OPENCV_TEST_DATA_PATH, ending in a slash; empty if that is unset.
    std::string get_data_path() const;
    cv::RNG& get_rng() const { return cv::theRNG(); }
};

// These look under each search path, the latest first, and then OPENCV_TEST_DATA_PATH: in each
// subdirectory, in the program's folder, and at the top. If nothing is there they throw
// cv::Exception, or skip the test where it is not required.
std::string findDataFile(const std::string& relativePath, bool required = true);
std::string findDataDirectory(const std::string& relativePath, bool required = true);
void addDataSearchPath(const std::string& path);
void addDataSearchSubDirectory(const std::string& subdirectory);

// The array of that name in regression.xml, in the data path. With --test_write_regression it
// calls `reference` first, and stores what that gives. It throws if there is none.
cv::Mat storedResult(const std::string& name, const std::function<cv::Mat()>& reference);

struct Program {
    std::string folder;               // of its data, under OPENCV_TEST_DATA_PATH
    std::string dataPath{};           // stands in for an unset OPENCV_TEST_DATA_PATH
    std::function<void()> prepare{};  // called once the flags are read
};

int runTests(const Program& program, int argc, char** argv);

}  // namespace cvtest

// CV_TEST_MAIN("folder"), optionally followed by statements to run before the tests.
#define CV_TEST_MAIN(...) CV_TS_TEST_MAIN(__VA_ARGS__, (void)0)
#define CV_TS_TEST_MAIN(folder, ...)                                               \
    int main(int argc, char** argv) {                                              \
        using namespace opencv_test;                                               \
        return ::cvtest::runTests({folder, "", [&] { __VA_ARGS__; }}, argc, argv); \
    }

#endif
