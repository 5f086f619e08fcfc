#include "validation.hpp"

#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>
#include <stdexcept>

#include "environment.hpp"

namespace perf {
namespace {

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
    std::ifstream file(pathOf(name));
    if (!file) throw std::runtime_error("cannot read " + pathOf(name));
    for (std::string entry; file >> entry;) {
        std::istringstream fields(entry);
        double milliseconds = 0;
        std::string key;
        if (!(fields >> milliseconds) || fields.get() != ';' || !(fields >> key)) {
            throw std::runtime_error(
                pathOf(name) + ": '" + entry +
                "' is not 'milliseconds;Suite--Name' in plain ASCII, with no BOM");
        }
        earlier[key] = milliseconds / 1e3;
    }
}

void writeValidation(const std::string& name) {
    if (name.empty()) return;
    std::ofstream file(pathOf(name));
    for (const auto& [key, seconds] : latest) file << seconds * 1e3 << ';' << key << '\n';
    if (!file.flush()) throw std::runtime_error("cannot write " + pathOf(name));
}

std::optional<double> earlierMedian() {
    const auto found = earlier.find(currentKey());
    return found == earlier.end() ? std::nullopt : std::optional(found->second);
}

void keepMedian(double seconds) { latest[currentKey()] = seconds; }

}  // namespace perf
