// A perf program from start to end.
#include <algorithm>
#include <iostream>
#include <opencv2/core/utility.hpp>
#include <opencv2/ts.hpp>
#include <string_view>

#include "comparison.hpp"
#include "options.hpp"
#include "sanity.hpp"
#include "validation.hpp"

namespace perf {
namespace {

void recordProgram(const Options& chosen) {
    testing::Test::RecordProperty("cv_module_name", chosen.program.module);
    testing::Test::RecordProperty("cv_implementation", chosen.impls.front());
    testing::Test::RecordProperty("cv_num_threads", chosen.threads);
    testing::Test::RecordProperty("cv_version", cv::getVersionString());
    testing::Test::RecordProperty("cv_cpu_features", cv::getCPUFeaturesLine());
    testing::Test::RecordProperty("cv_ocl", cvtest::describeOpenCl());
}

int runWith(const Options& chosen) {
    if (chosen.listsImpls) {
        for (const std::string& impl : chosen.program.impls) std::cout << impl << '\n';
        return 0;
    }
    if (testing::GTEST_FLAG(list_tests)) return RUN_ALL_TESTS();

    openSanityFile();
    readValidation(chosen.validationToRead);
    cv::setNumThreads(chosen.threads);
    if (!cvtest::selectDevices()) return 1;
    describeInTable("CPU", cvtest::describeCpu());
    describeInTable("OpenCL", cvtest::describeOpenCl());
    recordProgram(chosen);

    const int status = RUN_ALL_TESTS();
    std::cout << comparison().table(chosen.impls) << std::flush;
    if (testing::UnitTest::GetInstance()->test_to_run_count() == 0) {
        std::cerr << "No test matches --gtest_filter=" << testing::GTEST_FLAG(filter)
                  << "; --gtest_list_tests lists them.\n";
        return 1;
    }
    writeValidation(chosen.validationToWrite);
    return status;
}

}  // namespace

int runPerfTests(const Program& program, int argc, char** argv) {
    const bool wantsHelp = std::any_of(argv + 1, argv + argc, [](std::string_view argument) {
        return argument == "--help" || argument == "-h";
    });
    testing::InitGoogleTest(&argc, argv);
    if (wantsHelp) {
        std::cout << '\n' << optionsHelp();
        return 0;
    }
    try {
        options() = parseOptions(program, argc, argv);
        return runWith(options());
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
        return 1;
    }
}

}  // namespace perf
