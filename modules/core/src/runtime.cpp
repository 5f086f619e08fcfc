#include "runtime.hpp"

#include <opencv2/core/ocl.hpp>
#include <opencv2/core/utility.hpp>
#include <opencv2/core/utils/logger.hpp>
#include <opencv2/xcore.hpp>

#include "base/parallel.hpp"

namespace cv::xcore {
namespace {

class OpenCvPool final : public kernels::ThreadPool {
public:
    int threadCount() const override { return getNumThreads(); }

    void run(int count, Task task, const void* state) const override {
        const auto body = [task, state](const Range& range) {
            for (int index = range.start; index < range.end; ++index) task(state, index);
        };
        parallel_for_(Range(0, count), body, count);
    }
};

void warn(const std::string& message) { CV_LOG_WARNING(nullptr, "xcore: " << message); }

const OpenCvPool pool;
kernels::Overrides overrides;
const kernels::Context host{pool, overrides, warn};
thread_local kernels::Path latestPath;

}  // namespace

Error::Code statusOf(kernels::Error::Cause cause) {
    switch (cause) {
        case kernels::Error::Cause::Type:
            return Error::StsUnsupportedFormat;
        case kernels::Error::Cause::Size:
            return Error::StsBadSize;
        case kernels::Error::Cause::Value:
            return Error::StsBadArg;
        case kernels::Error::Cause::OpenCl:
            return Error::OpenCLApiCallError;
    }
    return Error::StsError;
}

const kernels::Context& hostContext() { return host; }

kernels::Context deviceContext() { return {pool, overrides, warn, ocl::Queue::getDefault().ptr()}; }

kernels::Overrides& overridesForTests() { return overrides; }

void recordPath(const char* backend, const char* route, const char* variant, bool splitK) {
    latestPath = {backend, route, variant, splitK};
}

String lastPath() { return latestPath.text(); }

}  // namespace cv::xcore
