#include "compare/plots.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "common/text.hpp"
#include "results/statistics.hpp"

namespace perf {
namespace {

constexpr int kWidth = 460, kHeight = 170, kLeft = 64, kRight = 430, kTop = 12, kBottom = 140;
constexpr int kBins = 48, kTicks = 4;
constexpr size_t kMostPoints = 250;

// From logarithms of values to whole pixels. What lies outside is drawn at the edge.
struct Scale {
    double low, high;
    int from, to;

    double fractionOf(double value) const {
        return value > low ? std::min(1.0, std::log(value / low) / std::log(high / low)) : 0;
    }
    int operator()(double value) const {
        return static_cast<int>(std::lround(from + (to - from) * fractionOf(value)));
    }
    double tick(int index) const {
        return low * std::pow(high / low, static_cast<double>(index) / kTicks);
    }
};

// A few very slow samples must not squeeze the others into one bin.
Scale timeScale(const Change& change, int from, int to) {
    double low = std::min(change.beforeSeconds, change.afterSeconds);
    double high = std::max(change.beforeSeconds, change.afterSeconds);
    for (const Measurement* side : {change.before, change.after}) {
        std::vector<double> samples = side->seconds();
        std::sort(samples.begin(), samples.end());
        if (samples.front() > 0) low = std::min(low, samples.front());
        high = std::max(high, quantile(samples, 0.95));
    }
    return {low / 1.02, high * 1.02, from, to};
}

class Drawing {
public:
    Drawing(int width, int height, const char* label) {
        text_ << "<svg role='img' aria-label='" << label << "' width='" << width << "' height='"
              << height << "'>";
    }

    void line(const char* style, int x1, int y1, int x2, int y2) {
        path(style, "M" + point(x1, y1) + "L" + point(x2, y2));
    }
    void box(const char* style, int left, int top, int right, int bottom) {
        text_ << "<rect class='" << style << "' x='" << left << "' y='" << top << "' width='"
              << right - left << "' height='" << bottom - top << "'/>";
    }
    void path(const std::string& style, const std::string& steps) {
        text_ << "<path class='" << style << "' d='" << steps << "'/>";
    }
    void label(const char* anchor, int x, int y, const std::string& words) {
        text_ << "<text text-anchor='" << anchor << "' x='" << x << "' y='" << y << "'>" << words
              << "</text>";
    }
    std::string finish() { return text_.str() + "</svg>"; }

    static std::string point(int x, int y) { return std::to_string(x) + " " + std::to_string(y); }
    static std::string dot(int x, int y) { return "M" + point(x, y) + "h0"; }

private:
    std::ostringstream text_;
};

std::vector<std::pair<std::string, std::vector<double>>> sidesOf(const Change& change) {
    return {{"before", change.before->seconds()}, {"after", change.after->seconds()}};
}

}  // namespace

std::string changePlot(const Change& change, double threshold, double reach) {
    constexpr int kLength = 200, kThickness = 18, kMiddle = kThickness / 2;
    const Scale x{1 / reach, reach, 5, kLength - 5};
    Drawing drawing(kLength, kThickness, "change and margin");
    drawing.box("band", x(1 / threshold), 0, x(threshold), kThickness);
    drawing.line("grid", x(1), 0, x(1), kThickness);
    drawing.line("margin", x(change.cycleRatio / change.margin), kMiddle,
                 x(change.cycleRatio * change.margin), kMiddle);
    drawing.path("estimate", Drawing::dot(x(change.cycleRatio), kMiddle));
    return drawing.finish();
}

std::string histogramPlot(const Change& change) {
    const Scale x = timeScale(change, kLeft / 2, kRight);
    Drawing drawing(kWidth, kHeight, "distribution of the samples");
    for (int tick = 0; tick <= kTicks; ++tick) {
        drawing.line("grid", x(x.tick(tick)), kTop, x(x.tick(tick)), kBottom);
        drawing.label("middle", x(x.tick(tick)), kBottom + 16, cvtest::durationText(x.tick(tick)));
    }
    for (const auto& [side, samples] : sidesOf(change)) {
        std::vector<int> counts(kBins);
        for (const double seconds : samples)
            ++counts[std::min(kBins - 1, static_cast<int>(x.fractionOf(seconds) * kBins))];
        const double most = *std::max_element(counts.begin(), counts.end());
        std::string outline = "M" + Drawing::point(x.from, kBottom);
        for (int bin = 0; bin < kBins; ++bin) {
            outline += "V" + std::to_string(
                                 std::lround(kBottom - (kBottom - kTop) * (counts[bin] / most)));
            outline += "H" + std::to_string(x.from + (x.to - x.from) * (bin + 1) / kBins);
        }
        drawing.path("bars " + side, outline + "V" + std::to_string(kBottom));
    }
    return drawing.finish();
}

std::string sequencePlot(const Change& change) {
    const Scale y = timeScale(change, kBottom, kTop);
    Drawing drawing(kWidth, kHeight, "samples in order");
    for (int tick = 0; tick <= kTicks; ++tick) {
        drawing.line("grid", kLeft, y(y.tick(tick)), kRight, y(y.tick(tick)));
        drawing.label("end", kLeft - 6, y(y.tick(tick)) + 4, cvtest::durationText(y.tick(tick)));
    }
    drawing.label("middle", (kLeft + kRight) / 2, kBottom + 16,
                  "samples in order, through all rounds");
    for (const auto& [side, samples] : sidesOf(change)) {
        const size_t count = std::min(samples.size(), kMostPoints);
        std::string dots;
        for (size_t i = 0; i < count; ++i) {
            const auto x = static_cast<int>(kLeft + (kRight - kLeft) * (2 * i + 1) / (2 * count));
            dots += Drawing::dot(x, y(samples[i * samples.size() / count]));
        }
        drawing.path("dots " + side, dots);
    }
    return drawing.finish();
}

}  // namespace perf
