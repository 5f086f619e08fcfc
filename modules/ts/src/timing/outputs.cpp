#include "timing/outputs.hpp"

#include <cstdio>
#include <filesystem>
#include <iostream>
#include <set>
#include <stdexcept>

#include "common/files.hpp"
#include "results/json.hpp"
#include "results/tables.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace perf {
namespace {

constexpr int kStdout = 1, kStderr = 2;

bool isStream(const std::string& place) { return place == "stdout" || place == "stderr"; }

void flushStdout() {
    std::cout.flush();
    std::fflush(stdout);
}

}  // namespace

Outputs::Outputs(const Options& options) {
    std::set<std::filesystem::path> files;
    bool usesStdout = false;
    for (const Output& output : {Output{options.json, jsonOf}, Output{options.csv, csvOf},
                                 Output{options.markdown, markdownOf},
                                 Output{options.googleBenchmark, googleBenchmarkJsonOf}}) {
        if (output.place.empty()) continue;
        outputs_.push_back(output);
        usesStdout = usesStdout || output.place == "stdout";
        if (isStream(output.place)) continue;
        cvtest::checkWritable(output.place);
        if (!files.insert(std::filesystem::absolute(output.place).lexically_normal()).second)
            throw std::invalid_argument("two formats would be written to " + output.place);
    }
    if (!usesStdout) return;
    flushStdout();
    heldStdout_ = dup(kStdout);
    dup2(kStderr, kStdout);
}

void Outputs::releaseStdout() {
    if (heldStdout_ < 0) return;
    flushStdout();
    dup2(heldStdout_, kStdout);
    close(heldStdout_);
    heldStdout_ = -1;
}

void Outputs::write(const Results& run) {
    releaseStdout();
    for (const auto& [place, format] : outputs_) {
        if (!isStream(place)) {
            cvtest::replaceFile(place, format(run));
        } else if (!((place == "stdout" ? std::cout : std::cerr) << format(run) << std::flush)) {
            throw std::runtime_error("cannot write to " + place);
        }
    }
}

}  // namespace perf
