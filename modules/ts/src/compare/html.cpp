#include "compare/html.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "common/text.hpp"
#include "compare/plots.hpp"

namespace perf {
namespace {

constexpr const char* kStyle = R"(
body { font: 15px/1.4 system-ui, sans-serif; color: #1f2328; max-width: 76em; margin: 2em auto; padding: 0 1em }
td, th { text-align: left; vertical-align: top; padding: 0 1.5em .2em 0; overflow-wrap: anywhere }
th { white-space: nowrap }
.warning { background: #fff8c5; padding: .4em .8em }
summary, .titles { display: grid; grid-template-columns: minmax(12em, 1fr) repeat(4, 5.5em) 200px 4.5em;
  gap: .6em; align-items: center; padding: .3em 0; border-bottom: 1px solid #d8dee4; text-align: right;
  font-variant-numeric: tabular-nums }
summary > :first-child, .titles > :first-child { text-align: left; overflow-wrap: anywhere }
summary { cursor: pointer } summary:hover { background: #f6f8fa } .titles { font-weight: 600 }
details > div { padding: .5em 0 1em; border-bottom: 1px solid #d8dee4 } details p { margin: .3em 0 }
pre { white-space: pre-wrap }
details { --verdict: #59636e } .slower, .failed { --verdict: #cf222e } .faster { --verdict: #1a7f37 }
.unsure { --verdict: #9a6700 } summary b { color: var(--verdict) }
svg text { font-size: 11px; fill: #59636e } .band { fill: #eaeef2 } .grid { stroke: #c8d1da }
.margin, .estimate { stroke: var(--verdict); stroke-linecap: round; stroke-width: 2 } .estimate { stroke-width: 8 }
.before { color: #0969da } .after { color: #d1600a }
.bars { stroke: currentColor; fill: currentColor; fill-opacity: .25 }
.dots { stroke: currentColor; stroke-width: 4; stroke-linecap: round; opacity: .6 }
)";

std::string escaped(const std::string& text) {
    std::string safe;
    for (const char c : text)
        safe += c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : std::string(1, c);
    return safe;
}

std::string element(const std::string& tag, const std::string& text) {
    return "<" + tag + ">" + escaped(text) + "</" + tag.substr(0, tag.find(' ')) + ">";
}

std::string runsTable(const Comparison& comparison, const std::string& beforeName,
                      const std::string& afterName) {
    std::string html = "<table><tr><th></th>" + element("th class='before'", "Before") +
                       element("th class='after'", "After") + "</tr>";
    const auto addRow = [&](const std::string& subject, const std::string& before,
                            const std::string& after) {
        html += "<tr>" + element("th", subject) + element("td", before) + element("td", after) +
                "</tr>\n";
    };
    addRow("File", beforeName, afterName);
    addRow("Date", comparison.before.date, comparison.after.date);
    addRow("Command", cvtest::joined(comparison.before.arguments, " "),
           cvtest::joined(comparison.after.arguments, " "));
    std::map<std::string, std::pair<std::string, std::string>> subjects;
    for (const auto& [subject, text] : comparison.before.machine) subjects[subject].first = text;
    for (const auto& [subject, text] : comparison.after.machine) subjects[subject].second = text;
    for (const auto& [subject, texts] : subjects) addRow(subject, texts.first, texts.second);
    return html + "</table>\n";
}

std::string sideText(const std::string& side, const Measurement* measurement) {
    const std::string start = "<p>" + element("b class='" + side + "'", side) + ": ";
    if (!measurement) return start + "not run</p>";
    if (measurement->rounds.empty())
        return start + nameOf(measurement->status) + "</p>" + element("pre", measurement->message);
    return start + std::to_string(measurement->seconds().size()) + " samples in " +
           std::to_string(measurement->rounds.size()) +
           (measurement->rounds.size() == 1 ? " round" : " rounds") +
           (measurement->isConverged() ? "" : ", not all converged") + "</p>";
}

std::string changeDetails(const Change& change, double threshold, double reach, bool isOpen) {
    const std::string verdict = nameOf(change.verdict);
    const bool isTimed = change.isTimed();
    std::string html = "<details class='" + verdict + (isOpen ? "' open>" : "'>") + "<summary>" +
                       element("span", change.name);
    for (const double seconds : {change.beforeSeconds, change.afterSeconds})
        html += element("span", isTimed ? cvtest::durationText(seconds) : "");
    html += element("span", isTimed ? changeText(change.timeRatio()) : "");
    html += element("span", isTimed ? changeText(change.cycleRatio) : "");
    html += isTimed ? changePlot(change, threshold, reach) : element("span", "");
    html += element("b", verdict) + "</summary><div>";
    if (!change.doubt.empty()) html += element("p", "Unsure: " + change.doubt + ".");
    html += sideText("before", change.before) + sideText("after", change.after);
    if (isTimed) html += histogramPlot(change) + sequencePlot(change);
    return html + "</div></details>\n";
}

}  // namespace

std::string htmlOf(const Comparison& comparison, const std::string& beforeName,
                   const std::string& afterName) {
    constexpr double kLeastReach = 1.25, kMostReach = 4;
    const auto sizeOf = [](const Change& change) {
        return change.isTimed() ? std::abs(std::log(change.cycleRatio)) : 0;
    };
    std::vector<Change> changes = comparison.changes;
    std::stable_sort(changes.begin(), changes.end(), [&](const Change& a, const Change& b) {
        return a.verdict != b.verdict ? a.verdict < b.verdict
                                      : a.verdict != Verdict::kSame && sizeOf(a) > sizeOf(b);
    });
    double reach = kLeastReach;
    for (const Change& change : changes)
        reach = std::clamp(std::exp(1.2 * sizeOf(change)), reach, kMostReach);

    const std::string title = comparison.after.module + ": " + comparison.summary();
    std::string html = "<!DOCTYPE html>\n<html lang='en'><head><meta charset='utf-8'>" +
                       element("title", title) + "<style>" + kStyle + "</style></head><body>\n" +
                       element("h1", title) + runsTable(comparison, beforeName, afterName);
    for (const std::string& warning : comparison.warnings)
        html += element("p class='warning'", warning);
    html += element("p",
                    "Times are medians. The dot is the change in cycles, which allows for the "
                    "processor's clock; its line is what noise "
                    "could explain, and the grey band is the threshold of " +
                        changeText(comparison.threshold) + ". Open a row to see its samples.");
    html += "<div class='titles'>";
    for (const std::string& heading :
         {std::string("Case"), std::string("Before"), std::string("After"), std::string("Time"),
          std::string("Cycles"), changeText(1 / reach) + " to " + changeText(reach),
          std::string("Verdict")})
        html += element("span", heading);
    html += "</div>\n";
    for (const Change& change : changes)
        html += changeDetails(change, comparison.threshold, reach, &change == changes.data());
    return html + "</body></html>\n";
}

}  // namespace perf
