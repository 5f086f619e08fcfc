#include "sanity/digest.hpp"

#include <algorithm>
#include <array>
#include <cfloat>
#include <climits>
#include <cmath>

namespace perf {
namespace {

using cvtest::Scalars;

constexpr int kVersion = 1;
constexpr size_t kSumsInBlock = 4, kShortestBlock = 1024;
using Sums = std::array<double, kSumsInBlock>;

// Let n values each move by at most e. The weights have variance 1/3 and are sub-Gaussian, so the
// four sums move by more than 8 e sqrt(n / 3) with a probability under 1e-9 (Hsu, Kakade and Zhang,
// 2012), whatever the signs of the moves.
constexpr double kRadius = 4.62;

// SplitMix64's output function. Stored digests depend on it.
uint64_t mixed(uint64_t x) {
    x *= 0x9E3779B97F4A7C15;
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EB;
    return x ^ (x >> 31);
}

// Of the finite values, in multiples of the unit, which is a power of two.
Sums weightedSums(const Scalars& values, size_t first, size_t count, double unit) {
    Sums sums{};
    for (size_t i = first; i < first + count; ++i) {
        if (!std::isfinite(values.first[i])) continue;
        const double value = values.first[i] / unit;
        uint64_t bits = mixed(i + 1);
        for (double& sum : sums) {
            sum += value * ((static_cast<int>(bits & 0xFF) - 127.5) / 128);
            bits >>= 8;
        }
    }
    return sums;
}

// Stands for the places and kinds of the other values.
int hashOfSpecials(const Scalars& values) {
    uint64_t hash = 0;
    for (size_t i = 0; i < values.count; ++i) {
        const double value = values.first[i];
        if (!std::isfinite(value))
            hash += mixed(3 * i + (std::isnan(value) ? 1 : value > 0 ? 2 : 3));
    }
    return static_cast<int>(hash >> 33);
}

// How far the sums of a block that long may move.
double radiusFor(Leeway leeway, size_t length, double scale) {
    const double root = std::sqrt(static_cast<double>(length));
    // Sums of other numbers than integers have rounding errors of their own.
    const double each =
        leeway.isWhole ? std::floor(leeway.allowed) : leeway.allowed + root * DBL_EPSILON * scale;
    return kRadius * root * each;
}

// The coarser the tolerance, the more blocks it takes to see a wrong tile, and the fewer digits.
size_t blocksFor(size_t count, Leeway leeway, double scale) {
    const double allowed = leeway.isWhole ? std::floor(leeway.allowed) : leeway.allowed;
    const size_t most = allowed * 1e3 > scale ? 256 : allowed * 1e8 > scale ? 64 : 16;
    return std::clamp<size_t>(count / kShortestBlock, 1, most);
}

size_t startOf(size_t block, size_t blocks, size_t count) { return count * block / blocks; }

bool isNumber(const cv::FileNode& node) { return node.isInt() || node.isReal(); }

bool isWellFormed(const cv::FileNode& digest) {
    const cv::FileNode sums = digest["sums"];
    for (const cv::FileNode& sum : sums) {
        if (!isNumber(sum)) return false;
    }
    return sums.isSeq() && sums.size() % kSumsInBlock == 0 && isNumber(digest["count"]) &&
           isNumber(digest["scale"]) && digest["unit"].isInt() && digest["specials"].isInt();
}

}  // namespace

void writeDigest(cv::FileStorage& storage, const Scalars& values, Leeway leeway) {
    const double scale = largestFiniteMagnitude(values);
    const size_t blocks = blocksFor(values.count, leeway, scale);
    const double radius = radiusFor(leeway, values.count / blocks, scale);
    // The weights are odd multiples of 1/256, so in that unit no change of one integer is lost.
    const int exponent =
        std::ilogb(std::clamp(radius / 16, leeway.isWhole ? 1.0 / 256 : DBL_MIN, DBL_MAX));
    const auto writeNumber = [&](double whole) {
        std::abs(whole) <= INT_MAX ? storage << static_cast<int>(whole) : storage << whole;
    };
    storage << "version" << kVersion << "count";
    writeNumber(static_cast<double>(values.count));
    storage << "scale" << scale << "specials" << hashOfSpecials(values) << "unit" << exponent;
    storage << "sums"
            << "[:";
    for (size_t block = 0; block < blocks; ++block) {
        const size_t first = startOf(block, blocks, values.count);
        const size_t count = startOf(block + 1, blocks, values.count) - first;
        for (const double sum : weightedSums(values, first, count, std::ldexp(1.0, exponent)))
            writeNumber(std::round(sum));
    }
    storage << "]";
}

double scaleOfDigest(const cv::FileNode& digest) {
    return digest.isMap() && isNumber(digest["scale"]) ? digest["scale"].real() : 0;
}

std::optional<DigestMismatch> checkDigest(const cv::FileNode& digest, const Scalars& values,
                                          Leeway leeway) {
    if (digest.isMap() && digest["version"].isInt() &&
        static_cast<int>(digest["version"]) > kVersion)
        return DigestMismatch{"the record's digest is from a later version of the harness"};
    if (!digest.isMap() || !isWellFormed(digest))
        return DigestMismatch{"the record's digest is damaged"};
    if (digest["count"].real() != static_cast<double>(values.count)) {
        return DigestMismatch{cv::format("there are %zu values, but %.0f are recorded",
                                         values.count, digest["count"].real())};
    }
    if (static_cast<int>(digest["specials"]) != hashOfSpecials(values)) {
        const double* special = std::find_if(values.begin(), values.end(),
                                             [](double value) { return !std::isfinite(value); });
        if (static_cast<int>(digest["specials"]) != 0)
            return DigestMismatch{"the NaNs and infinities are not the recorded ones"};
        return DigestMismatch{cv::format("a value is %g, but none such is recorded", *special),
                              static_cast<size_t>(special - values.begin()), 1};
    }

    const double unit = std::ldexp(1.0, static_cast<int>(digest["unit"]));
    const size_t blocks = digest["sums"].size() / kSumsInBlock;
    cv::FileNodeIterator recorded = digest["sums"].begin();
    size_t wrong = 0;
    DigestMismatch mismatch;
    for (size_t block = 0; block < blocks; ++block) {
        const size_t first = startOf(block, blocks, values.count);
        const size_t count = startOf(block + 1, blocks, values.count) - first;
        double distance = 0;
        for (const double sum : weightedSums(values, first, count, unit)) {
            distance = std::hypot(distance, sum - (*recorded).real());
            ++recorded;
        }
        // Rounding the four recorded sums has moved them by up to 1.
        if (distance <= radiusFor(leeway, count, scaleOfDigest(digest)) / unit + 1) continue;
        if (wrong++ == 0) mismatch = {"", first, count};
    }
    if (wrong == 0) return std::nullopt;
    mismatch.problem =
        cv::format("in %zu of the digest's %zu blocks, values differ by more than %g", wrong,
                   blocks, leeway.allowed);
    return mismatch;
}

}  // namespace perf
