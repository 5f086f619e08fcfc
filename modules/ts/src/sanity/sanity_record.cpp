#include "sanity/sanity_record.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "common/arrays.hpp"
#include "sanity/digest.hpp"

namespace perf {
namespace {

using cvtest::asDoubles;
using cvtest::isArrayList;
using cvtest::Scalars;

constexpr size_t kMostStoredWhole = 25;

// Records hold OpenCV 4's codes, whatever the version: OpenCV 5 moved the channel count. Depths
// that only OpenCV 5 has get codes past all of those.
int storedTypeCode(int type) {
    constexpr int kOldDepths = 8, kOldCodes = 4096;
    const int depth = CV_MAT_DEPTH(type);
    return depth < kOldDepths ? depth + kOldDepths * (CV_MAT_CN(type) - 1) : kOldCodes + type;
}

bool isStoredWhole(const cv::Mat& mat) { return mat.total() * mat.channels() <= kMostStoredWhole; }

std::vector<cv::Mat> itemsOf(cv::InputArray array) {
    if (!isArrayList(array)) return {array.getMat()};
    std::vector<cv::Mat> items(array.total());
    for (size_t i = 0; i < items.size(); ++i) items[i] = array.getMat(static_cast<int>(i));
    return items;
}

// Every value of the array, or of its items one after another.
cv::Mat allValuesOf(cv::InputArray array) {
    if (!isArrayList(array)) return asDoubles(array.getMat());
    std::vector<double> all;
    for (const cv::Mat& item : itemsOf(array)) {
        const cv::Mat values = asDoubles(item);
        all.insert(all.end(), Scalars(values).begin(), Scalars(values).end());
    }
    return cv::Mat(all, true);
}

// OpenCV refuses to give that of an empty list.
int typeOf(cv::InputArray array) {
    const bool hasNone = (array.isMatVector() || array.isUMatVector()) && array.empty();
    return hasNone ? 0 : array.type();
}

// OpenCV's fields give only one item's first size, and the product of its others.
int hashOfShapes(cv::InputArray array) {
    uint32_t hash = 0;
    const auto add = [&](int number) {
        hash = (hash + static_cast<uint32_t>(number) + 1) * 2654435761U;
    };
    for (const cv::Mat& item : itemsOf(array)) {
        add(item.empty() ? -1 : storedTypeCode(item.type()));
        for (const int size : item.empty() ? std::vector<int>() : cvtest::sizesOf(item)) add(size);
    }
    return static_cast<int>(hash >> 1);
}

// In the whole form OpenCV's absolute tolerance is exclusive: 1 makes integers match exactly.
double exclusive(double eps) { return std::nextafter(eps, 0.0); }

Leeway leewayFor(cv::InputArray array, const Tolerance& tolerance, double scale) {
    bool isWhole = true, isSmall = true;
    for (const cv::Mat& item : itemsOf(array)) {
        isWhole = isWhole && item.depth() <= CV_32S;
        isSmall = isSmall && isStoredWhole(item);
    }
    if (tolerance.type == ERROR_RELATIVE) return {tolerance.eps * scale, isWhole};
    return {isSmall ? exclusive(tolerance.eps) : tolerance.eps, isWhole};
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

// NaN is skipped.
std::pair<double, double> rangeOf(const cv::Mat& values) {
    double low = std::numeric_limits<double>::infinity();
    double high = -low;
    for (const double value : Scalars(values)) {
        low = std::min(low, value);
        high = std::max(high, value);
    }
    return {low, high};
}

void writeMatrix(cv::FileStorage& storage, const cv::Mat& mat, cv::RNG& positions) {
    if (isStoredWhole(mat)) {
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

    void verifyDigest(const cv::FileNode& digest, cv::InputArray array) {
        const cv::Mat values = allValuesOf(array);
        const auto mismatch = checkDigest(digest, Scalars(values),
                                          leewayFor(array, tolerance_, scaleOfDigest(digest)));
        if (!mismatch) return;
        const auto placeOf = [&](size_t index) {
            return isArrayList(array) ? cv::format("value %zu of the list", index)
                                      : cvtest::positionText(array.getMat(), index);
        };
        std::string where;
        if (mismatch->count == 1) where = ", at " + placeOf(mismatch->first);
        if (mismatch->count > 1) {
            where = "; the first is from " + placeOf(mismatch->first) + " to " +
                    placeOf(mismatch->first + mismatch->count - 1);
        }
        report(mismatch->problem + where);
    }

private:
    bool report(const std::string& problem) {
        problems.push_back(problem);
        return false;
    }

    void expectClose(const std::string& what, double actual, double expected, double allowed) {
        if (actual == expected || (std::isnan(actual) && std::isnan(expected))) return;
        if (std::isfinite(actual - expected) && std::abs(actual - expected) <= allowed) return;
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
            const double allowed = tolerance_.type == ERROR_RELATIVE
                                       ? tolerance_.eps * std::max(std::abs(got), std::abs(wanted))
                                       : exclusive(tolerance_.eps);
            expectClose(cv::format("value %zu", i), got, wanted, allowed);
        }
    }

    // The largest finite magnitude that the record knows of.
    static double scaleOf(const cv::FileNode& record) {
        const cv::Mat known(cv::Vec2d(record["min"].real(), record["max"].real()));
        const double scale = largestFiniteMagnitude(Scalars(known));
        return cv::checkRange(known) ? scale : std::max(scale, scaleOfDigest(record["digest"]));
    }

    // Without a digest, nothing could show that one belongs there.
    void expectNoNan(const cv::Mat& values) {
        const Scalars all(values);
        const double* found =
            std::find_if(all.begin(), all.end(), [](double value) { return std::isnan(value); });
        if (found != all.end())
            report("there is a NaN at " + cvtest::positionText(values, found - all.begin()));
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

        const double allowed =
            tolerance_.eps * (tolerance_.type == ERROR_RELATIVE ? scaleOf(record) : 1);
        if (record["digest"].empty()) expectNoNan(values);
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

void writeRecord(cv::FileStorage& storage, cv::InputArray array, const Tolerance& tolerance,
                 cv::RNG& positions) {
    storage << "kind" << static_cast<int>(array.kind()) << "type" << storedTypeCode(typeOf(array));
    if (isArrayList(array) || array.dims() > 2) storage << "shapes" << hashOfShapes(array);
    if (isArrayList(array)) {
        const int length = static_cast<int>(array.total());
        const int index = positions.uniform(0, length);
        storage << "len" << length << "idx" << index;
        if (length == 0) return;
        writeMatrix(storage, array.getMat(index), positions);
    } else {
        writeMatrix(storage, array.getMat(), positions);
        if (isStoredWhole(array.getMat())) return;
    }
    const cv::Mat values = allValuesOf(array);
    storage << "digest"
            << "{";
    writeDigest(storage, Scalars(values),
                leewayFor(array, tolerance, largestFiniteMagnitude(Scalars(values))));
    storage << "}";
}

std::vector<std::string> differences(const cv::FileNode& record, cv::InputArray array,
                                     const Tolerance& tolerance) {
    Verifier verifier(tolerance);
    const bool isList = isArrayList(array);
    const int length = isList ? static_cast<int>(array.total()) : 1;
    if (!verifier.expectCode(record, "kind", array.kind()) ||
        (isList && !verifier.expectCode(record, "len", length)) || length == 0 ||
        !verifier.expectCode(record, "type", storedTypeCode(typeOf(array)))) {
        return verifier.problems;
    }
    if (!record["shapes"].empty() && static_cast<int>(record["shapes"]) != hashOfShapes(array))
        return {"the sizes or types are not the recorded ones"};
    try {
        verifier.verify(record, array.getMat(isList ? static_cast<int>(record["idx"]) : -1));
    } catch (const cv::Exception& error) {
        return {"the record is damaged: " + error.err};
    }
    if (!record["digest"].empty()) verifier.verifyDigest(record["digest"], array);
    return verifier.problems;
}

}  // namespace perf
