// The table that ends a run with several implementations.
#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

namespace perf {

class Comparison {
public:
    struct Row {
        std::string suite, parameter;
        std::map<std::string, double> seconds;  // by implementation; those that ran
        bool failed;
    };

    void describe(const std::string& subject, const std::string& description);
    void add(Row row) { rows_.push_back(std::move(row)); }

    // Ratios are to the first of `impls`.
    std::string table(const std::vector<std::string>& impls) const;

private:
    std::vector<std::pair<std::string, std::string>> heading_;
    std::vector<Row> rows_;
};

// That of the running program.
Comparison& comparison();

// Three digits and a unit, such as "12.3 us".
std::string durationText(double seconds);

}  // namespace perf
