#include "fma_peak.hpp"

#include <opencv2/core/utility.hpp>
#include <utility>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "fma_peak.cpp"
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

}  // namespace opencv_test::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace opencv_test {

HWY_EXPORT(multiplyAdds);

void runMultiplyAdds(int64_t bytes) {
    const int threads = cv::getNumThreads();
    cv::parallel_for_(cv::Range(0, threads), [&](const cv::Range& range) {
        volatile float opaque = 0.5F;
        opaque = HWY_DYNAMIC_DISPATCH(multiplyAdds)(bytes / threads * range.size(), opaque);
    });
}

}  // namespace opencv_test
#endif
