#include "comparison.hpp"

#include <algorithm>
#include <opencv2/ts/ts_perf.hpp>

namespace perf {
namespace {

using Cells = std::vector<std::string>;

Cells cellsOf(const Comparison::Row& row, const std::vector<std::string>& impls) {
    Cells cells{"  " + row.parameter};
    if (row.failed) return {cells.front(), "FAILED"};
    const auto first = row.seconds.find(impls.front());
    for (const std::string& impl : impls) {
        const auto found = row.seconds.find(impl);
        const bool ran = found != row.seconds.end();
        cells.push_back(ran ? durationText(found->second) : "-");
        if (impl == impls.front()) continue;
        const bool both = ran && first != row.seconds.end();
        cells.push_back(both ? cv::format("%.2fx", found->second / first->second) : "");
    }
    return cells;
}

// The first column is aligned left, and the others right.
std::string aligned(const std::vector<Cells>& lines) {
    std::vector<size_t> widths;
    for (const Cells& cells : lines) {
        widths.resize(std::max(widths.size(), cells.size()));
        for (size_t i = 0; i < cells.size(); ++i) widths[i] = std::max(widths[i], cells[i].size());
    }
    std::string text;
    for (const Cells& cells : lines) {
        std::string line = cells.front() + std::string(widths.front() - cells.front().size(), ' ');
        for (size_t i = 1; i < cells.size(); ++i) {
            line += std::string(widths[i] + 2 - cells[i].size(), ' ') + cells[i];
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

}  // namespace

void Comparison::describe(const std::string& subject, const std::string& description) {
    const std::pair line{subject, description};
    if (std::find(heading_.begin(), heading_.end(), line) == heading_.end())
        heading_.push_back(line);
}

std::string Comparison::table(const std::vector<std::string>& impls) const {
    if (rows_.empty()) return {};
    std::string text = "\n";
    for (const auto& [subject, description] : heading_) {
        text += cv::format("%-8s %s\n", (subject + ":").c_str(), description.c_str());
    }

    std::vector<std::string> shown;
    std::copy_if(
        impls.begin(), impls.end(), std::back_inserter(shown), [&](const std::string& impl) {
            return impl == impls.front() ||
                   std::any_of(rows_.begin(), rows_.end(),
                               [&](const Row& row) { return row.seconds.count(impl) > 0; });
        });
    std::vector<Cells> lines{{"case", shown.front()}};
    for (size_t i = 1; i < shown.size(); ++i)
        lines.front().insert(lines.front().end(), {shown[i], "ratio"});
    for (size_t i = 0; i < rows_.size(); ++i) {
        if (i == 0 || rows_[i].suite != rows_[i - 1].suite) lines.push_back({rows_[i].suite});
        lines.push_back(cellsOf(rows_[i], shown));
    }
    return text + "Times are medians. A ratio above 1 means that " + impls.front() +
           " is faster.\n\n" + aligned(lines);
}

Comparison& comparison() {
    static Comparison instance;
    return instance;
}

void describeInTable(const std::string& subject, const std::string& description) {
    comparison().describe(subject, description);
}

std::string durationText(double seconds) {
    const char* unit = "s";
    for (const char* smaller : {"ms", "us", "ns"}) {
        if (seconds >= 1) break;
        seconds *= 1e3;
        unit = smaller;
    }
    return cv::format("%.*f %s", seconds >= 100 ? 0 : seconds >= 10 ? 1 : 2, seconds, unit);
}

}  // namespace perf
