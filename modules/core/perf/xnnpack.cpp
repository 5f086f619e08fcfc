#include "xnnpack.hpp"

#include <memory>
#include <opencv2/ts.hpp>

#include "library.hpp"

namespace opencv_test {
namespace {

// The signatures are those of xnnpack.h and pthreadpool.h in 2022. A status of 0 is success.
using Handle = std::shared_ptr<void>;

const Library& xnnpack() {
    static const Library library("xnnpack", "XCORE_XNNPACK", "libXNNPACK.so",
                                 "xnn_create_softmax_nc_f32");
    return library;
}

template <class Result, class... Arguments>
Result call(const char* name, Arguments... arguments) {
    return xnnpack().find<Result (*)(Arguments...)>(name)(arguments...);
}

}  // namespace

std::function<void()> prepareXnnpackSoftmax(const Mat& src, const Mat& dst) {
    if (xnnpack().find<void*>("xnn_reshape_softmax_nc_f32")) {
        perf::describeInTable("xnnpack",
                              "none (" + xnnpack().path() + " has a later interface than 2022's)");
        throw SkipTestException("this XNNPACK has another interface");
    }
    perf::describeInTable("xnnpack", "the softmax operator of " + xnnpack().path());
    CV_Assert(call<int>("xnn_initialize", static_cast<void*>(nullptr)) == 0);
    const Handle pool(call<void*>("pthreadpool_create", static_cast<size_t>(getNumThreads())),
                      [](void* handle) { call<void>("pthreadpool_destroy", handle); });

    void* created = nullptr;
    const size_t length = src.cols, rows = src.rows;
    CV_Assert(call<int>("xnn_create_softmax_nc_f32", length, length, length, 0U, &created) == 0);
    const Handle softmax(created, [](void* handle) { call<int>("xnn_delete_operator", handle); });
    CV_Assert(
        call<int>("xnn_setup_softmax_nc_f32", created, rows, src.data, dst.data, pool.get()) == 0);

    const auto run = xnnpack().find<int (*)(void*, void*)>("xnn_run_operator");
    return [=] { run(softmax.get(), pool.get()); };
}

}  // namespace opencv_test
