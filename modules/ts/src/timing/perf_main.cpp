// A perf program from start to end.
#include <ctime>
#include <iomanip>
#include <iostream>
#include <opencv2/core/utility.hpp>
#include <opencv2/ts/devices.hpp>
#include <opencv2/ts/ts_perf.hpp>
#include <sstream>

#include "program/settings.hpp"
#include "program/start.hpp"
#include "results/passes.hpp"
#include "results/tables.hpp"
#include "sanity/sanity.hpp"
#include "timing/machine.hpp"
#include "timing/outputs.hpp"
#include "timing/reporting.hpp"
#include "timing/validation.hpp"

namespace perf {
namespace {

std::string dateText() {
    const std::time_t now = std::time(nullptr);
    std::ostringstream text;
    text << std::put_time(std::gmtime(&now), "%Y-%m-%dT%H:%M:%S+00:00");
    return text.str();
}

void describeProgram(const Program& program, const Options& chosen) {
    Results& run = results();
    run.module = program.module;
    run.date = dateText();
    run.impls = chosen.impls;
    run.describe("CPU", cvtest::describeCpu());
    run.describe("OpenCL", cvtest::describeOpenCl());
    run.describe("OpenCV", cv::getVersionString());

    testing::Test::RecordProperty("cv_module_name", program.module);
    testing::Test::RecordProperty("cv_implementation", chosen.impls.front());
    testing::Test::RecordProperty("cv_num_threads", chosen.threads);
    testing::Test::RecordProperty("cv_version", cv::getVersionString());
    testing::Test::RecordProperty("cv_cpu_features", cv::getCPUFeaturesLine());
    testing::Test::RecordProperty("cv_ocl", cvtest::describeOpenCl());
}

// All but the last, which is this process's. Returns false if one ends with no results.
bool runEarlierPasses(int passes) {
    for (int pass = 1; pass < passes; ++pass) {
        std::cout << "Pass " << pass << " of " << passes << std::endl;
        const std::optional<Results> earlier = resultsOf({results().arguments});
        if (!earlier) return false;
        for (const Measurement& measurement : earlier->measurements) results().add(measurement);
    }
    if (passes > 1) std::cout << "Pass " << passes << " of " << passes << std::endl;
    return true;
}

int runWith(const Program& program, const Options& chosen) {
    if (chosen.listsImpls) {
        for (const std::string& impl : program.impls) std::cout << impl << '\n';
        return 0;
    }
    if (cvtest::onlyListsTests()) return cvtest::runSelectedTests();

    openSanityFile(program.module, chosen.rewritesSanity ? SanityWriting::kAll
                                   : chosen.writesSanity ? SanityWriting::kMissing
                                                         : SanityWriting::kNone);
    readValidation(chosen.validationToRead);
    Outputs outputs(chosen);
    // Before this process has threads that could disturb them.
    const int passes = chosen.compares() ? 1 : chosen.rounds.value_or(1);
    if (!runEarlierPasses(passes)) return 1;
    cvtest::settings().threads = chosen.threads;
    cv::setNumThreads(chosen.threads);
    if (!cvtest::selectDevices()) return 1;
    describeProgram(program, chosen);
    if (program.prepare) program.prepare();
    waitForIdleThreads();  // OpenBLAS's spin from the moment that it is loaded

    testing::UnitTest::GetInstance()->listeners().Append(new ResultCollector);
    const int status = cvtest::runSelectedTests();
    markSkippedTestsInXml();
    // A mistyped filter must not replace earlier results with none.
    if (status != 0 && results().measurements.empty()) return status;
    if (chosen.compares()) std::cout << sideBySide(results());
    outputs.write(results());
    writeValidation(chosen.validationToWrite);
    return status;
}

}  // namespace

int runPerfTests(const Program& program, int argc, char** argv) {
    results().arguments.assign(argv, argv + argc);
    OptionsReader reader(program.impls);
    const auto run = [&] { return runWith(program, options() = reader.finish()); };
    return cvtest::launch({"", program.dataPath, [&] { return reader.flags(); }, run}, argc, argv);
}

}  // namespace perf
