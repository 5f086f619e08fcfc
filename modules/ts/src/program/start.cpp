#include "program/start.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <iostream>

#include "common/environment.hpp"
#include "common/text.hpp"
#include "program/settings.hpp"

namespace cvtest {
namespace {

// GoogleTest has chosen the tests by then, and would print the whole of the longer filter.
class FilterRestorer : public testing::EmptyTestEventListener {
    void OnTestProgramStart(const testing::UnitTest& /*tests*/) override {
        testing::GTEST_FLAG(filter) = given_;
    }

    std::string given_ = testing::GTEST_FLAG(filter);
};

// Names each test whose parameter does not match, in the filter's negative part.
void filterByParameter() {
    const std::vector<std::string> patterns = split(settings().parameterFilter, ':');
    testing::UnitTest& tests = *testing::UnitTest::GetInstance();
    tests.listeners().Append(new FilterRestorer);
    std::string& filter = testing::GTEST_FLAG(filter);
    if (filter.find('-') == std::string::npos) filter += '-';
    for (int i = 0; i < tests.total_test_suite_count(); ++i) {
        const testing::TestSuite& suite = *tests.GetTestSuite(i);
        for (int j = 0; j < suite.total_test_count(); ++j) {
            const testing::TestInfo& test = *suite.GetTestInfo(j);
            const auto matches = [&](const std::string& pattern) {
                return matchesGlob(test.value_param() ? test.value_param() : "", pattern);
            };
            if (std::none_of(patterns.begin(), patterns.end(), matches))
                filter += std::string(":") + suite.name() + "." + test.name();
        }
    }
}

void startGoogleTest(char* program, std::vector<std::string> arguments) {
    std::vector<char*> pointers{program};
    for (std::string& argument : arguments) pointers.push_back(argument.data());
    int count = static_cast<int>(pointers.size());
    pointers.push_back(nullptr);
    testing::InitGoogleTest(&count, pointers.data());
    if (count > 1 && arguments.front() != "--help") {
        throw std::invalid_argument(std::string(pointers[1]) +
                                    " is not a flag, or has a bad value; --help lists the flags");
    }
}

}  // namespace

int launch(const Launch& steps, int argc, char** argv) {
    try {
        const std::string root = variable("OPENCV_TEST_DATA_PATH");
        settings().dataRoot = root.empty() ? steps.defaultDataRoot : root;
        settings().dataFolder = steps.dataFolder;

        std::vector<Flag> flags = steps.flags();
        for (const Flag& flag : commonFlags()) flags.push_back(flag);
        bool wantsHelp = false;
        flags.push_back({"-h,--help", "", "Print this, and exit.", into(wantsHelp)});
        const std::vector<std::string> others = parseFlags(flags, argc, argv);
        startGoogleTest(argv[0], wantsHelp ? std::vector<std::string>{"--help"} : others);
        if (!wantsHelp) return steps.run();
        std::cout << "\nThe harness's own flags, as --name=value or --name value:\n"
                  << helpFor(flags);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
        return 1;
    }
}

bool onlyListsTests() { return testing::GTEST_FLAG(list_tests); }

int runSelectedTests() {
    const std::string& parameters = settings().parameterFilter;
    if (parameters != "*") filterByParameter();
    const int status = RUN_ALL_TESTS();
    if (onlyListsTests() || !variable("GTEST_TOTAL_SHARDS").empty() ||
        testing::UnitTest::GetInstance()->test_to_run_count() > 0) {
        return status;
    }
    std::cerr << "error: no test matches --gtest_filter=" << testing::GTEST_FLAG(filter)
              << (parameters == "*" ? "" : " and --gtest_param_filter=" + parameters)
              << "; --gtest_list_tests lists them\n";
    return 1;
}

}  // namespace cvtest
