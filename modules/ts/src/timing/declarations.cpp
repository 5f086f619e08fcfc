// What a test says of itself.
#include <algorithm>
#include <opencv2/core/utility.hpp>

#include "common/arrays.hpp"
#include "timing/run.hpp"

namespace perf {
namespace {

double bytesOf(cv::InputArray array, int index = -1) {
    if (index >= 0 || !cvtest::isArrayList(array))
        return static_cast<double>(array.total(index) * CV_ELEM_SIZE(array.type(index)));
    double bytes = 0;
    for (int i = 0; i < static_cast<int>(array.total()); ++i) bytes += bytesOf(array, i);
    return bytes;
}

}  // namespace

using Declarations = TestBase::Declarations;

Declarations& Declarations::add(Array array, WarmUpType mode, double& bytes) {
    if (test_.run_->loop || array.kind() == cv::_InputArray::NONE) return *this;
    if (array.empty()) ADD_FAILURE() << "An array given to declare.in or declare.out is empty.";
    bytes += bytesOf(array);
    warmup(array, mode);
    return *this;
}

Declarations& Declarations::in(Array a, WarmUpType mode) {
    return add(a, mode, test_.run_->declared.bytesIn);
}

Declarations& Declarations::out(Array a, WarmUpType mode) {
    return add(a, mode, test_.run_->declared.bytesOut);
}

Declarations& Declarations::iterations(int cap) {
    test_.run_->declared.wishes.cap = std::max(cap, 1);
    test_.run_->loop.reset();
    return *this;
}

Declarations& Declarations::time(double seconds) {
    test_.run_->declared.wishes.timeLimit = seconds;
    test_.run_->loop.reset();
    return *this;
}

Declarations& Declarations::runs(int eachSample) {
    test_.run_->declared.wishes.runs = std::max(eachSample, 1);
    return *this;
}

Declarations& Declarations::tbb_threads(int count) {
    cv::setNumThreads(count);
    return *this;
}

Declarations& Declarations::strategy(PERF_STRATEGY strategy) {
    test_.run_->declared.wishes.strategy =
        strategy == PERF_STRATEGY_BASE ? Strategy::kBase : Strategy::kSimple;
    return *this;
}

Declarations& Declarations::flops(double count) {
    test_.run_->declared.work.flops = count;
    return *this;
}

Declarations& Declarations::bytes(double count) {
    test_.run_->declared.work.bytes = count;
    return *this;
}

Declarations& Declarations::items(double count) {
    test_.run_->declared.work.items = count;
    return *this;
}

Declarations& Declarations::cache(PERF_CACHE state) {
    test_.run_->declared.wishes.isCold = state == PERF_CACHE_COLD;
    return *this;
}

Declarations& Declarations::idle(double seconds) {
    test_.run_->declared.wishes.idleSeconds = seconds;
    return *this;
}

}  // namespace perf
