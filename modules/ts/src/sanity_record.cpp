#include "sanity_record.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "arrays.hpp"

namespace perf {
namespace {

constexpr size_t kMostStoredWhole = 25;

// Records hold OpenCV 4's codes, whatever the version: OpenCV 5 moved the channel count. Depths
// that only OpenCV 5 has get codes past all of those.
int storedTypeCode(int type) {
    constexpr int kOldDepths = 8, kOldCodes = 4096;
    const int depth = CV_MAT_DEPTH(type);
    return depth < kOldDepths ? depth + kOldDepths * (CV_MAT_CN(type) - 1) : kOldCodes + type;
}

// A matrix of the array's first dimension by all the others.
cv::Mat asDoubles(const cv::Mat& mat) {
    cv::Mat values;
    mat.convertTo(values, CV_64F);
    if (values.dims <= 2 || values.empty()) return values;
    const int sizes[] = {values.size[0], static_cast<int>(values.total() / values.size[0])};
    return values.reshape(0, 2, sizes);
}

struct Probe {
    int x, y, channel;

    bool isInside(const cv::Mat& values) const {
        return cv::Rect({}, values.size()).contains(cv::Point(x, y)) && channel >= 0 &&
               channel < values.channels();
    }
    double in(const cv::Mat& values) const {
        return values.ptr<double>(y)[x * values.channels() + channel];
    }
};

// Unlike a plain minimum and maximum, one NaN makes both NaN, and so fails the check.
std::pair<double, double> rangeOf(const cv::Mat& values) {
    double low = std::numeric_limits<double>::infinity();
    double high = -low;
    const auto* first = values.ptr<double>();
    for (const double* value = first; value < first + values.total() * values.channels(); ++value) {
        if (std::isnan(*value)) return {*value, *value};
        low = std::min(low, *value);
        high = std::max(high, *value);
    }
    return {low, high};
}

void writeMatrix(cv::FileStorage& storage, const cv::Mat& mat, cv::RNG& positions) {
    if (mat.total() * mat.channels() <= kMostStoredWhole) {
        storage << "val" << mat;
        return;
    }
    const cv::Mat values = asDoubles(mat);
    const auto [low, high] = rangeOf(values);
    const Probe last{values.cols - 1, values.rows - 1, values.channels() - 1};
    storage << "min" << low << "max" << high;
    storage << "last"
            << "{"
            << "x" << last.x << "y" << last.y << "val" << last.in(values) << "}";
    for (const char* name : {"rng1", "rng2"}) {
        const Probe probe{positions.uniform(0, values.cols), positions.uniform(0, values.rows),
                          positions.uniform(0, values.channels())};
        storage << name << "{"
                << "x" << probe.x << "y" << probe.y;
        if (probe.channel > 0) storage << "cn" << probe.channel;
        storage << "val" << probe.in(values) << "}";
    }
}

class Verifier {
public:
    explicit Verifier(const Tolerance& tolerance) : tolerance_(tolerance) {}

    std::vector<std::string> problems;

    bool expectCode(const cv::FileNode& record, const char* name, int actual) {
        if (!record[name].isInt())
            return report(cv::format("the record has no whole number '%s'", name));
        const int expected = static_cast<int>(record[name]);
        return expected == actual ||
               report(cv::format("%s is %d, but %d is recorded", name, actual, expected));
    }

    void verify(const cv::FileNode& record, const cv::Mat& mat) {
        const cv::Mat values = asDoubles(mat);
        if (record["val"].empty()) return verifySummary(record, values);
        verifyWhole(asDoubles(record["val"].mat()), values);
    }

private:
    bool report(const std::string& problem) {
        problems.push_back(problem);
        return false;
    }

    void expectClose(const std::string& what, double actual, double expected, double allowed) {
        if (actual == expected || std::abs(actual - expected) <= allowed) return;
        report(cv::format("%s is %.17g, but %.17g is recorded (tolerance %g)", what.c_str(), actual,
                          expected, allowed));
    }

    void expectStored(const std::string& what, double actual, const cv::FileNode& stored,
                      double allowed) {
        if (stored.isReal() || stored.isInt())
            return expectClose(what, actual, stored.real(), allowed);
        report("the record has no number for " + what);
    }

    bool expectSize(cv::Size actual, cv::Size expected) {
        return actual == expected || (actual.empty() && expected.empty()) ||
               report(cv::format("the size is %dx%d, but %dx%d is recorded", actual.width,
                                 actual.height, expected.width, expected.height));
    }

    void verifyWhole(const cv::Mat& expected, const cv::Mat& actual) {
        if (!expectSize(actual.size(), expected.size()) || actual.empty()) return;
        if (actual.channels() != expected.channels()) {
            report("the recorded matrix has other channels than its type says");
            return;
        }
        for (size_t i = 0; i < actual.total() * actual.channels(); ++i) {
            const double got = actual.ptr<double>()[i];
            const double wanted = expected.ptr<double>()[i];
            // In this form OpenCV's absolute tolerance is exclusive: 1 makes integers match
            // exactly.
            const double allowed =
                tolerance_.type == ERROR_RELATIVE
                    ? tolerance_.eps * std::min(std::max(std::abs(got), std::abs(wanted)), DBL_MAX)
                    : std::nextafter(tolerance_.eps, 0.0);
            expectClose(cv::format("value %zu", i), got, wanted, allowed);
        }
    }

    void verifySummary(const cv::FileNode& record, const cv::Mat& values) {
        const cv::FileNode last = record["last"];
        if (!last.isMap() || !record["rng1"].isMap() || !record["rng2"].isMap()) {
            report("the record lacks one of 'last', 'rng1' and 'rng2'");
            return;
        }
        if (!expectSize(values.size(),
                        {static_cast<int>(last["x"]) + 1, static_cast<int>(last["y"]) + 1}))
            return;

        double allowed = tolerance_.eps;
        if (tolerance_.type == ERROR_RELATIVE) {
            allowed *= std::max(std::abs(record["min"].real()), std::abs(record["max"].real()));
        }
        const auto [low, high] = rangeOf(values);
        expectStored("the minimum", low, record["min"], allowed);
        expectStored("the maximum", high, record["max"], allowed);
        for (const std::string name : {"last", "rng1", "rng2"}) {
            const cv::FileNode node = record[name];
            const Probe probe{
                node["x"], node["y"],
                name == "last" ? values.channels() - 1 : static_cast<int>(node["cn"])};
            const std::string what = cv::format("the element at x = %d, y = %d, channel %d",
                                                probe.x, probe.y, probe.channel);
            if (probe.isInside(values)) {
                expectStored(what, probe.in(values), node["val"], allowed);
            } else {
                report("the record names " + what + ", outside the array");
            }
        }
    }

    Tolerance tolerance_;
};

}  // namespace

void writeRecord(cv::FileStorage& storage, cv::InputArray array, cv::RNG& positions) {
    storage << "kind" << static_cast<int>(array.kind()) << "type" << storedTypeCode(array.type());
    if (!isArrayList(array)) return writeMatrix(storage, array.getMat(), positions);
    const int length = static_cast<int>(array.total());
    const int index = positions.uniform(0, length);
    storage << "len" << length << "idx" << index;
    if (length > 0) writeMatrix(storage, array.getMat(index), positions);
}

std::vector<std::string> differences(const cv::FileNode& record, cv::InputArray array,
                                     const Tolerance& tolerance) {
    Verifier verifier(tolerance);
    if (verifier.expectCode(record, "kind", array.kind()) &&
        verifier.expectCode(record, "type", storedTypeCode(array.type()))) {
        if (!isArrayList(array)) {
            verifier.verify(record, array.getMat());
        } else if (verifier.expectCode(record, "len", static_cast<int>(array.total())) &&
                   !array.empty()) {
            verifier.verify(record, array.getMat(record["idx"]));
        }
    }
    return verifier.problems;
}

}  // namespace perf
