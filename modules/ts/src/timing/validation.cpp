#include "timing/validation.hpp"

#include <filesystem>
#include <map>
#include <sstream>
#include <stdexcept>

#include "common/environment.hpp"
#include "common/files.hpp"
#include "program/current_test.hpp"

namespace perf {
namespace {

using cvtest::currentTest;
using cvtest::variable;

std::map<std::string, double> earlier, latest;

std::string pathOf(const std::string& name) {
    return (std::filesystem::path(variable("OPENCV_PERF_VALIDATION_DIR")) / name).string();
}

std::string currentKey() {
    return std::string(currentTest().test_suite_name()) + "--" + currentTest().name();
}

}  // namespace

void readValidation(const std::string& name) {
    if (name.empty()) return;
    const std::string text = cvtest::readFile(pathOf(name)), mark = "\xEF\xBB\xBF";
    std::istringstream file(text.substr(text.rfind(mark, 0) == 0 ? mark.size() : 0));
    for (std::string entry; file >> entry;) {
        std::istringstream fields(entry);
        double milliseconds = 0;
        std::string key;
        if (!(fields >> milliseconds) || fields.get() != ';' || !(fields >> key)) {
            throw std::runtime_error(pathOf(name) + ": '" + entry +
                                     "' is not 'milliseconds;Suite--Name' in UTF-8");
        }
        earlier[key] = milliseconds / 1e3;
    }
}

void writeValidation(const std::string& name) {
    if (name.empty()) return;
    std::ostringstream text;
    for (const auto& [key, seconds] : latest) text << seconds * 1e3 << ';' << key << '\n';
    cvtest::replaceFile(pathOf(name), text.str());
}

std::optional<double> earlierMedian() {
    const auto found = earlier.find(currentKey());
    return found == earlier.end() ? std::nullopt : std::optional(found->second);
}

void keepMedian(double seconds) { latest[currentKey()] = seconds; }

}  // namespace perf
