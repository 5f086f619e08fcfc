#include "results/tables.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>
#include <string_view>

#include "common/text.hpp"

namespace perf {
namespace {

using cvtest::durationText;
using cvtest::joined;
using cvtest::shortNumber;

// To the first implementation; empty for that one.
std::optional<Ratio> ratioOf(const Results& run, const Measurement& measurement) {
    const Measurement* first = run.find(measurement, run.impls.front());
    return first && first != &measurement ? ratioInTurns(measurement, *first) : std::nullopt;
}

std::vector<std::string> implsThatRan(const Results& run) {
    std::vector<std::string> impls{run.impls.front()};
    std::copy_if(run.impls.begin() + 1, run.impls.end(), std::back_inserter(impls),
                 [&](const std::string& impl) {
                     return std::any_of(run.measurements.begin(), run.measurements.end(),
                                        [&](const Measurement& measurement) {
                                            return measurement.impl == impl &&
                                                   measurement.status == Status::kPassed;
                                        });
                 });
    return impls;
}

// Empty if every implementation skipped the test.
Cells sideBySideRow(const Results& run, const Measurement& first,
                    const std::vector<std::string>& impls) {
    Cells cells{"  " + (first.parameter.empty() ? first.test : first.parameter)};
    if (first.status == Status::kFailed) return {cells.front(), "FAILED"};
    bool anyRan = false;
    for (const std::string& impl : impls) {
        const Measurement* own = run.find(first, impl);
        const bool ran = own && own->status == Status::kPassed;
        anyRan = anyRan || ran;
        cells.push_back(ran ? durationText(Statistics(own->seconds()).median) : "-");
        if (impl == impls.front()) continue;
        const std::optional<Ratio> ratio = ran ? ratioOf(run, *own) : std::nullopt;
        cells.push_back(ratio ? ratioText(*ratio) : "");
        cells.push_back(ratio ? intervalText(*ratio) : "");
    }
    return anyRan ? cells : Cells();
}

// A spreadsheet would run a cell that starts like a formula.
std::string csvText(const std::string& text) {
    const bool isFormula = text.find_first_of("=+-@\t\r") == 0;
    std::ostringstream quoted;
    quoted << std::quoted((isFormula ? "'" : "") + text, '"', '"');
    return quoted.str();
}

std::string csvNumber(double value, bool isKnown = true) {
    std::ostringstream text;
    text.imbue(std::locale::classic());
    if (isKnown && std::isfinite(value)) text << std::setprecision(9) << value;
    return text.str();
}

std::string markdownText(const std::string& text) {
    std::string escaped;
    for (const char c : text) {
        if (std::string_view("\\`*_[]<>|&~$").find(c) != std::string_view::npos) escaped += '\\';
        escaped += c == '\n' || c == '\r' ? ' ' : c;
    }
    return escaped;
}

Cells markdownRow(const Results& run, const Measurement& measurement) {
    Cells cells{markdownText(measurement.name()),
                run.impls.size() > 1 ? markdownText(measurement.impl) : ""};
    if (measurement.status != Status::kPassed) {
        cells.insert(cells.end(), {"", nameOf(measurement.status)});
        return cells;
    }
    const Statistics wall(measurement.seconds()), device(measurement.deviceSeconds());
    const auto rate = [&](double count, double unit) {
        return count > 0 && wall.median > 0 ? shortNumber(count / wall.median / unit) : "";
    };
    const std::optional<Ratio> ratio = ratioOf(run, measurement);
    cells.insert(
        cells.end(),
        {std::to_string(wall.count), durationText(wall.median),
         shortNumber(100 * wall.noise()) + "%", device.count > 0 ? durationText(device.median) : "",
         rate(measurement.work.flops, 1e9), rate(measurement.work.bytes, 1e9),
         rate(measurement.work.items, 1e6), ratio ? ratioText(*ratio) : "",
         ratio ? intervalText(*ratio) : "", measurement.isConverged() ? "" : "no"});
    return cells;
}

}  // namespace

std::string ratioText(const Ratio& ratio) { return shortNumber(ratio.value) + "x"; }

std::string intervalText(const Ratio& ratio) {
    return std::isfinite(ratio.high) ? shortNumber(ratio.low) + "-" + shortNumber(ratio.high) : "";
}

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

std::string sideBySide(const Results& run) {
    const std::vector<std::string> impls = implsThatRan(run);
    std::vector<Cells> lines{{"case", impls.front()}};
    for (size_t i = 1; i < impls.size(); ++i)
        lines.front().insert(lines.front().end(), {impls[i], "ratio", "95%"});
    std::string suite;
    for (const Measurement& first : run.measurements) {
        const Cells row = first.impl == impls.front() ? sideBySideRow(run, first, impls) : Cells();
        if (row.empty()) continue;
        if (first.suite != suite) lines.push_back({suite = first.suite});
        lines.push_back(row);
    }
    if (lines.size() == 1) return {};
    std::ostringstream text;
    for (const auto& [subject, description] : run.machine)
        text << '\n' << std::left << std::setw(9) << subject + ": " << description;
    text << "\nTimes are medians. A ratio above 1 means that " << impls.front() << " is faster.\n\n"
         << aligned(lines);
    return text.str();
}

std::string csvOf(const Results& run) {
    std::string text =
        "suite,test,parameter,implementation,status,samples,converged,min_s,q1_s,median_s,q3_s,"
        "max_s,mean_s,stddev_s,device_median_s,flops_per_s,bytes_per_s,items_per_s,ratio,"
        "ratio_low,ratio_high\n";
    for (const Measurement& measurement : run.measurements) {
        const Statistics wall(measurement.seconds()), device(measurement.deviceSeconds());
        const bool ran = wall.count > 0;
        Cells cells{csvText(measurement.suite),
                    csvText(measurement.test),
                    csvText(measurement.parameter),
                    csvText(measurement.impl),
                    nameOf(measurement.status),
                    std::to_string(wall.count),
                    !ran                        ? ""
                    : measurement.isConverged() ? "true"
                                                : "false"};
        for (const double value :
             {wall.min, wall.q1, wall.median, wall.q3, wall.max, wall.mean, wall.stddev})
            cells.push_back(csvNumber(value, ran));
        cells.push_back(csvNumber(device.median, device.count > 0));
        for (const double count :
             {measurement.work.flops, measurement.work.bytes, measurement.work.items})
            cells.push_back(csvNumber(count / wall.median, count > 0));
        const Ratio ratio = ratioOf(run, measurement).value_or(Ratio{});
        for (const double value : {ratio.value, ratio.low, ratio.high})
            cells.push_back(csvNumber(value, value > 0));
        text += joined(cells, ",") + '\n';
    }
    return text;
}

std::string markdownOf(const Results& run) {
    const Cells titles{"Case",      "Implementation", "Samples",      "Median",
                       "Noise",     "Device",         "GFLOP/s",      "GB/s",
                       "M items/s", "Ratio",          "95% interval", "Converged"};
    std::vector<Cells> rows;
    for (const Measurement& measurement : run.measurements)
        rows.emplace_back(markdownRow(run, measurement)).resize(titles.size());

    // Columns that no row fills are left out.
    std::vector<std::string> lines(rows.size() + 2, "|");
    for (size_t i = 0; i < titles.size(); ++i) {
        const auto isFilled = [&](const Cells& row) { return !row[i].empty(); };
        if (std::none_of(rows.begin(), rows.end(), isFilled)) continue;
        lines[0] += " " + titles[i] + " |";
        lines[1] += i < 2 ? "---|" : "--:|";
        for (size_t row = 0; row < rows.size(); ++row) lines[row + 2] += " " + rows[row][i] + " |";
    }
    std::string text = "# " + markdownText(run.module) + "\n\n";
    for (const auto& [subject, description] : run.machine)
        text += "- " + markdownText(subject) + ": " + markdownText(description) + '\n';
    return text + '\n' + joined(lines, "\n") + '\n';
}

}  // namespace perf
