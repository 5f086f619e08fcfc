// The files and streams that a run's results go to.
#pragma once

#include <string>
#include <vector>

#include "results/results.hpp"
#include "timing/options.hpp"

namespace perf {

class Outputs {
public:
    // It throws if one cannot be written. While one waits for stdout, all else goes to stderr.
    explicit Outputs(const Options& options);
    ~Outputs() { releaseStdout(); }
    Outputs(const Outputs&) = delete;
    Outputs& operator=(const Outputs&) = delete;

    void write(const Results& run);

private:
    struct Output {
        std::string place;
        std::string (*format)(const Results&);
    };

    void releaseStdout();

    std::vector<Output> outputs_;
    int heldStdout_ = -1;
};

}  // namespace perf
