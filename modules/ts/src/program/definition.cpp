#include <opencv2/core/ocl.hpp>
#include <opencv2/core/utility.hpp>
#include <opencv2/ts/devices.hpp>
#include <opencv2/ts/program.hpp>

#include "program/current_test.hpp"
#include "program/settings.hpp"
#include "program/tags.hpp"

namespace cvtest::definition {
namespace {

std::optional<bool> usedOpenCl;

}  // namespace

Seeded::Seeded() { cv::theRNG().state = param_seed; }

void skip(const std::string& reason) {
    testing::Test::RecordProperty("custom_status", "skipped");
    GTEST_SKIP() << reason;
}

void skipIfThrown(const std::function<void()>& step) {
    try {
        step();
    } catch (const SkipTestException& skipped) {
        skip(skipped.what());
    }
}

void beginTest(Needs needs) {
    cv::theRNG().state = param_seed;
    if (settings().threads) cv::setNumThreads(*settings().threads);
    usedOpenCl = cv::ocl::useOpenCL();
    beginTags(currentParameter(), needs == kOpenCl);
    if (needs == kOpenCl) requireOpenCl();
}

void endTest() {
    endTags();
    if (usedOpenCl && *usedOpenCl != cv::ocl::useOpenCL()) cv::ocl::setUseOpenCL(*usedOpenCl);
    usedOpenCl.reset();
}

}  // namespace cvtest::definition
