#include "peaks.hpp"

#include <opencv2/core/utility.hpp>
#include <utility>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "peaks.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace opencv_test::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <class... V>
float spin(int64_t bytes, float seed, V... sum) {
    const hn::ScalableTag<float> d;
    const auto factor = hn::Set(d, seed);
    const auto steps = bytes / static_cast<int64_t>(sizeof...(V) * hn::Lanes(d) * sizeof(float));
    for (int64_t step = 0; step < steps; ++step) ((sum = hn::MulAdd(sum, factor, factor)), ...);
    return (hn::GetLane(sum) + ...);
}

template <int... Chain>
float spinChains(int64_t bytes, float seed, std::integer_sequence<int, Chain...> /*chains*/) {
    return spin(bytes, seed, hn::Set(hn::ScalableTag<float>(), seed + Chain)...);
}

// Twelve independent chains hide the latency of every current core and fit its registers.
float multiplyAdds(int64_t bytes, float seed) {
    return spinChains(bytes, seed, std::make_integer_sequence<int, 12>());
}

int streamStretches(const std::vector<cv::Mat>& sources, const cv::Mat& updated, cv::Range range) {
    const hn::CappedTag<uint8_t, 64> d;
    const size_t lanes = hn::Lanes(d);
    auto seen = hn::Zero(d);
    for (int stretch = range.start; stretch < range.end; ++stretch) {
        for (const cv::Mat& source : sources) {
            const size_t bytes = source.data ? kStreamStretch * source.elemSize() : 0;
            const uint8_t* from = source.data + stretch * bytes;
            for (const uint8_t* end = from + bytes; from < end; from += 4 * lanes) {
                seen =
                    hn::Xor(seen, hn::Xor(hn::Xor(hn::LoadU(d, from), hn::LoadU(d, from + lanes)),
                                          hn::Xor(hn::LoadU(d, from + 2 * lanes),
                                                  hn::LoadU(d, from + 3 * lanes))));
            }
        }
        const size_t bytes = updated.data ? kStreamStretch * updated.elemSize() : 0;
        uint8_t* to = updated.data + stretch * bytes;
        for (const uint8_t* end = to + bytes; to < end; to += lanes) {
            hn::StoreU(hn::Not(hn::LoadU(d, to)), d, to);
        }
    }
    return hn::AllTrue(d, hn::Eq(seen, hn::Zero(d)));
}

}  // namespace opencv_test::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace opencv_test {

HWY_EXPORT(multiplyAdds);
HWY_EXPORT(streamStretches);

void streamThrough(const std::vector<cv::Mat>& sources, const cv::Mat& updated) {
    const auto body = [&](const cv::Range& range) {
        [[maybe_unused]] volatile int opaque =
            HWY_DYNAMIC_DISPATCH(streamStretches)(sources, updated, range);
    };
    const auto stretches = static_cast<int>(sources.front().total() / kStreamStretch);
    cv::parallel_for_(cv::Range(0, stretches), body, cv::getNumThreads());
}

void runMultiplyAdds(int64_t bytes) {
    const int threads = cv::getNumThreads();
    cv::parallel_for_(cv::Range(0, threads), [&](const cv::Range& range) {
        volatile float opaque = 0.5F;
        opaque = HWY_DYNAMIC_DISPATCH(multiplyAdds)(bytes / threads * range.size(), opaque);
    });
}

}  // namespace opencv_test
#endif
